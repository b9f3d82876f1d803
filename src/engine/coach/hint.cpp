// The reasons for a move that a player can see on the board.
#include "connect4/coach.hpp"
#include "engine/coach/threats.hpp"

namespace connect4 {
namespace {

using coach::has_two_threats;
using coach::in_column;
using coach::threats_at;

Hint::Reason reason_for(const Position& position, const Assessment& best) {
  using enum Hint::Reason;
  const Player mover = position.to_move();
  const Position after = position.after(best.move);
  if (winner(after.outcome()) == mover) return WinsNow;
  if (best.move.kind != MoveKind::Drop || after.is_over()) return Prospect;
  if (in_column(threats_at(0, position, opponent(mover)), best.move.column)) return Blocks;
  if (best.prospect.standing == Standing::Win)
    return has_two_threats(after, mover) ? TwoThreats : Prospect;
  const std::vector<Cell> traps = threats_at(1, position, opponent(mover));
  return !traps.empty() && !in_column(traps, best.move.column) ? StaysOut : Prospect;
}

bool is_forcing(Hint::Reason reason) {
  using enum Hint::Reason;
  return reason == WinsNow || reason == Blocks || reason == TwoThreats;
}

}  // namespace

Hint hint_for(const Position& position, const Analysis& analysis) {
  if (analysis.empty()) throw Error("the analysis has no moves");
  const Assessment& best = analysis.front();
  // When every move loses as fast, a block is still what a player should try.
  for (const Assessment& equal : analysis) {
    if (equal.prospect == best.prospect && is_forcing(reason_for(position, equal))) {
      return {equal, reason_for(position, equal)};
    }
  }
  return {best, reason_for(position, best)};
}

}  // namespace connect4
