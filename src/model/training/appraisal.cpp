#include "model/training/appraisal.hpp"

#include <algorithm>

namespace connect4::model {
namespace {

// The chance that a move must throw away to be called so.
constexpr int least_slip = 4;
constexpr int least_mistake = 12;
constexpr int least_blunder = 30;

}  // namespace

Verdict grade_of(const Position& position, Move move, const Analysis& analysis, Rating rating) {
  if (verdict_on(move, analysis) == Verdict::Best) return Verdict::Best;
  const int lost = chances_of(position, move, analysis, rating).thrown_away();
  if (lost >= least_blunder) return Verdict::Blunder;
  return lost >= (is_slip(move, analysis) ? least_slip : least_mistake) ? Verdict::Mistake
                                                                        : Verdict::Good;
}

bool ends_soon(const Prospect& prospect, Standing standing) {
  constexpr int readable = 4;
  return prospect.exact && prospect.standing == standing && prospect.moves <= readable;
}

Appraisal::Appraisal(Game game, Review review, Rating rating, int given)
    : game_(std::move(game)),
      review_(std::move(review)),
      rating_(rating),
      given_(static_cast<std::size_t>(given)),
      chances_(chances_of(game_, review_, rating)) {
  grades_.reserve(review_.size());
  for (const ReviewedMove& reviewed : review_)
    grades_.push_back(grade_of(before(grades_.size()), reviewed.move, reviewed.analysis, rating));
}

std::optional<int> Appraisal::accuracy(Player player) const {
  int earned = 0;
  int moves = 0;
  for (std::size_t at = 0; at < review_.size(); ++at) {
    if (review_[at].player != player) continue;
    earned += std::max(0, 100 - 3 * chances_[at].thrown_away());
    ++moves;
  }
  return moves == 0 ? std::nullopt : std::optional(earned / moves);
}

std::optional<std::size_t> Appraisal::turning_point(Player player) const {
  return connect4::turning_point(review_, chances_, player, given_);
}

std::optional<std::size_t> Appraisal::worst_error(Player player) const {
  const std::optional<std::size_t> at = turning_point(player);
  return at && is_error(grade(*at)) ? at : std::nullopt;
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
  const int gain =
      chances_[at].played - chance_of(position, analysis[analysis.size() / 2], rating_);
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
    return fits && is_usable(*reason, rating_) ? reason : std::nullopt;
  };
  const Move better = chances_[at].better;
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
