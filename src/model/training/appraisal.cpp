#include "model/training/training.hpp"

#include <algorithm>

#include "model/stats.hpp"

namespace connect4::model {
namespace {

// The chance that a move must throw away to be called so.
constexpr int least_slip = 4;
constexpr int least_mistake = 12;
constexpr int least_blunder = 30;

/// Against a far stronger or weaker opponent the chances hardly move, and every move would pass as
/// good. So a move also answers for what it would have cost against an equal.
Chances cost_of(const Position& position, Move move, const Analysis& analysis,
                const Ratings& ratings) {
  const Chances real = ratings.chances_of(position, move, analysis);
  const Chances even = chances_of(position, move, analysis, ratings.of(position.to_move()));
  return even.thrown_away() > real.thrown_away() ? even : real;
}

}  // namespace

Ratings::Ratings(const Lineup& lineup, Rating own)
    : ratings_{own, own}, reader_(lineup.player_in(Seat::One)) {
  if (const Computer* bot = lineup.bot())
    ratings_[static_cast<std::size_t>(opponent(reader_))] = rating_of(bot->strength);
}

int Ratings::chance_of(const Position& position, const Assessment& assessment) const {
  const Player mover = position.to_move();
  return connect4::chance_of(position, assessment, of(mover), of(opponent(mover)));
}

Chances Ratings::chances_of(const Position& position, Move move, const Analysis& analysis) const {
  const Player mover = position.to_move();
  return connect4::chances_of(position, move, analysis, of(mover), of(opponent(mover)));
}

Verdict grade_of(const Position& position, Move move, const Analysis& analysis,
                 const Ratings& ratings) {
  if (verdict_on(move, analysis) == Verdict::Best) return Verdict::Best;
  const int lost = cost_of(position, move, analysis, ratings).thrown_away();
  if (lost >= least_blunder) return Verdict::Blunder;
  const int least = is_slip(move, analysis) ? least_slip : least_mistake;
  return lost >= least || is_oversight(move, analysis) ? Verdict::Mistake : Verdict::Good;
}

bool ends_soon(const Prospect& prospect, Standing standing) {
  constexpr int readable = 4;
  return prospect.exact && prospect.standing == standing && prospect.moves <= readable;
}

Appraisal::Appraisal(Game game, Review review, Ratings ratings, int given)
    : game_(std::move(game)),
      review_(std::move(review)),
      ratings_(ratings),
      given_(static_cast<std::size_t>(given)) {
  for (const auto& [player, move, verdict, analysis] : review_) {
    const Position position = before(grades_.size());
    chances_.push_back(ratings.chances_of(position, move, analysis));
    costs_.push_back(cost_of(position, move, analysis, ratings));
    grades_.push_back(grade_of(position, move, analysis, ratings));
  }
}

std::optional<int> Appraisal::accuracy(Player player) const {
  int earned = 0;
  int moves = 0;
  for (std::size_t at = 0; at < review_.size(); ++at) {
    if (review_[at].player != player) continue;
    earned += std::max(0, 100 - 3 * cost(at));
    ++moves;
  }
  return moves == 0 ? std::nullopt : std::optional(earned / moves);
}

std::optional<std::size_t> Appraisal::turning_point(Player player) const {
  return connect4::turning_point(review_, costs_, player, given_);
}

std::optional<std::size_t> Appraisal::worst_error(Player player) const {
  const std::optional<std::size_t> at = turning_point(player);
  return at && is_error(grade(*at)) ? at : std::nullopt;
}

std::optional<std::size_t> Appraisal::lesson(Player player) const {
  if (review_.size() < given_ + 2 || winner(game_.position().outcome()) != opponent(player))
    return turning_point(player);
  const std::size_t last = review_.size() - 2;
  const auto& [mover, move, verdict, analysis] = review_[last];
  const bool left_a_three = mover == player && is_oversight(move, analysis) &&
                            before(last).is_legal(review_.back().move) &&
                            plain_reason(before(last), review_.back().move).idea == Idea::Block;
  return left_a_three ? last : turning_point(player);
}

/// How far the move stands above the middle one of the choices. A block or a win in one is a
/// matter of course, and the start of a forced win counts double.
int Appraisal::merit(std::size_t at) const {
  const auto& [player, move, verdict, analysis] = review_[at];
  const Position position = before(at);
  const Idea idea = plain_reason(position, move).idea;
  const bool wins = ends_soon(prospect_of(move, analysis), Standing::Win);
  if (idea == Idea::Win || idea == Idea::Block) return 1;
  if (idea == Idea::None && !wins) return 0;
  const Rating rating = ratings_.of(player);
  const int gain = chance_of(position, {move, prospect_of(move, analysis)}, rating) -
                   chance_of(position, analysis[analysis.size() / 2], rating);
  return wins ? 2 * gain : gain;
}

std::optional<std::size_t> Appraisal::best_moment(Player player) const {
  std::optional<std::size_t> best;
  int most = 0;
  for (std::size_t at = given_; at < review_.size(); ++at) {
    if (review_[at].player != player || is_error(grade(at))) continue;
    if (const int gain = merit(at); !best || gain >= most) {
      best = at;
      most = gain;
    }
  }
  return best;
}

std::optional<Comment> Appraisal::comment(std::size_t at, Coach& coach,
                                          const std::stop_token& stop) const {
  const ReviewedMove& reviewed = review_.at(at);
  Game game = game_;
  while (game.moves().size() > at) game.undo();
  // Only a proof has a story, and an estimate's line is dear.
  const auto story = [&](Move move, Player owner) -> std::optional<Reason> {
    if (!prospect_of(move, reviewed.analysis).exact) return std::nullopt;
    const std::optional<Reason> reason = coach.follow(game, move, reviewed.analysis, stop);
    const bool is_wasted = reason && reason->idea == Idea::WastedThreat;
    const bool fits = reason && (is_wasted ? opponent(reason->owner) : reason->owner) == owner;
    return fits && is_usable(*reason, ratings_.reader()) ? reason : std::nullopt;
  };
  const Move better = costs_[at].better;
  Comment comment;
  comment.against = story(reviewed.move, opponent(reviewed.player))
                        .value_or(Reason{.owner = reviewed.player, .line = {reviewed.move}});
  comment.better =
      plain_reason(game.position(), better, better == reviewed.move ? Reason{} : comment.against);
  if (comment.better.idea != Idea::Block &&
      prospect_of(better, reviewed.analysis).standing == Standing::Win)
    comment.better = story(better, reviewed.player).value_or(comment.better);
  return stop.stop_requested() ? std::nullopt : std::optional(comment);
}

}  // namespace connect4::model
