// Judging moves from an analysis.
#include <algorithm>
#include <array>

#include "connect4/coach.hpp"

namespace connect4 {
namespace {

/// Estimates that differ by less may straddle a boundary by chance, and are not called errors.
constexpr int least_error = 25;

}  // namespace

bool is_better(const Prospect& one, const Prospect& other) {
  if (one.lean != other.lean) return one.lean > other.lean;
  return one.standing == Standing::Win ? one.moves < other.moves : one.moves > other.moves;
}

Prospect prospect_of(Move move, const Analysis& analysis) {
  const auto found = std::ranges::find(analysis, move, &Assessment::move);
  if (found == analysis.end()) throw Error("the move is not in the analysis");
  return found->prospect;
}

Verdict verdict_on(Move move, const Analysis& analysis) {
  const Prospect played = prospect_of(move, analysis);
  const Prospect best = analysis.front().prospect;
  if (!is_better(best, played)) return Verdict::Best;
  if (best.standing == played.standing || best.lean - played.lean < least_error)
    return Verdict::Good;
  const bool threw_away_both = best.standing == Standing::Win && played.standing == Standing::Loss;
  return threw_away_both ? Verdict::Blunder : Verdict::Mistake;
}

std::optional<int> accuracy(const Review& review, Player player) {
  static constexpr std::array points = {100, 70, 30, 0};
  int earned = 0;
  int moves = 0;
  for (const ReviewedMove& reviewed : review) {
    if (reviewed.player != player) continue;
    earned += points[static_cast<std::size_t>(reviewed.verdict)];
    ++moves;
  }
  return moves == 0 ? std::nullopt : std::optional(earned / moves);
}

std::optional<std::size_t> deciding_move(const Review& review) {
  for (std::size_t at = review.size(); at-- > 0;) {
    if (review[at].verdict == Verdict::Mistake || review[at].verdict == Verdict::Blunder) return at;
  }
  return std::nullopt;
}

}  // namespace connect4
