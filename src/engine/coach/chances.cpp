#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/coach/chance_model.hpp"

namespace connect4 {
namespace {

constexpr coach::ChanceWeights chance_weights = {{
#include "engine/coach/chance_weights.inc"
}};

/// A win or a loss within this many of the winner's moves is there to be seen.
constexpr int slip_depth = 4;
/// What a slip throws away counts so many times over, in the choice of a turning point.
constexpr int slip_weight = 3;

bool ends_soon(const Prospect& prospect, Standing standing, int moves = slip_depth) {
  return prospect.exact && prospect.standing == standing && prospect.moves <= moves;
}

/// Whether the move misses a win within so many moves, or allows such a loss without need.
bool errs_within(int moves, Move move, const Analysis& analysis) {
  const Prospect played = prospect_of(move, analysis);
  const Prospect best = analysis.front().prospect;
  return (ends_soon(best, Standing::Win, moves) && !ends_soon(played, Standing::Win, moves)) ||
         (ends_soon(played, Standing::Loss, moves) && !ends_soon(best, Standing::Loss, moves));
}

}  // namespace

int chance_of(const Position& position, const Assessment& assessment, Rating rating,
              std::optional<Rating> against) {
  if (const Position after = position.after(assessment.move); after.is_over()) {
    const std::optional<Player> won = winner(after.outcome());
    return !won ? 50 : won == position.to_move() ? 100 : 0;
  }
  const double score =
      coach::expected_score(position, assessment, chance_weights, rating, against.value_or(rating));
  // Nothing is certain until the end is in sight.
  return std::clamp(static_cast<int>(std::lround(100 * score)),
                    ends_soon(assessment.prospect, Standing::Loss) ? 0 : 1,
                    ends_soon(assessment.prospect, Standing::Win) ? 100 : 99);
}

Chances chances_of(const Position& position, Move move, const Analysis& analysis, Rating rating,
                   std::optional<Rating> against) {
  const Prospect prospect = prospect_of(move, analysis);
  const int played = chance_of(position, {move, prospect}, rating, against);
  Chances chances{played, move, played};
  for (const Assessment& other : analysis) {
    if (!is_better(other.prospect, prospect)) continue;
    const int chance = chance_of(position, other, rating, against);
    if (chance > chances.best) chances = {played, other.move, chance};
  }
  if (chances.better == move && is_oversight(move, analysis))
    chances.better = analysis.front().move;
  // A quick win is the move to show, even where a slow one is safer for such a player.
  if (chances.better != move && ends_soon(analysis.front().prospect, Standing::Win) &&
      is_better(analysis.front().prospect, prospect_of(chances.better, analysis)))
    chances.better = analysis.front().move;
  return chances;
}

std::vector<Chances> chances_of(const Game& game, const Review& review, Rating rating) {
  std::vector<Chances> all;
  all.reserve(review.size());
  for (const ReviewedMove& reviewed : review) {
    const Position position = game.position_after(static_cast<int>(all.size()));
    all.push_back(chances_of(position, reviewed.move, reviewed.analysis, rating));
  }
  return all;
}

bool is_slip(Move move, const Analysis& analysis) {
  return errs_within(slip_depth, move, analysis);
}

bool is_oversight(Move move, const Analysis& analysis) {
  return errs_within(1, move, analysis);
}

std::optional<std::size_t> turning_point(const Review& review, const std::vector<Chances>& chances,
                                         Player player, std::size_t from) {
  std::optional<std::size_t> turning;
  std::pair<int, int> most;
  int before = 50;
  for (std::size_t at = from; at < review.size(); ++at) {
    if (review[at].player != player) continue;
    const int weight = is_slip(review[at].move, review[at].analysis) ? slip_weight : 1;
    // Someone who threw nothing away is shown where their chances fell the furthest.
    const std::pair lost(weight * chances.at(at).thrown_away(), before - chances[at].played);
    if (!turning || lost >= most) {
      turning = at;
      most = lost;
    }
    before = chances[at].played;
  }
  return turning;
}

}  // namespace connect4
