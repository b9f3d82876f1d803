// The reasons for a move that a player can see on the board.
#include <algorithm>

#include "connect4/coach.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

/// The player's threats that stand `gap` slots above the top of their column.
std::vector<Cell> threats_at(int gap, const Position& position, Player player) {
  std::vector<Cell> cells = threats(position, player);
  std::erase_if(cells, [&](Cell cell) { return cell.row != position.height(cell.column) + gap; });
  return cells;
}

bool in_column(const std::vector<Cell>& cells, int column) {
  return std::ranges::count(cells, column, &Cell::column) > 0;
}

/// Two that can be played at once, or one that can with another on top of it.
bool has_two_threats(const Position& position, Player player) {
  const std::vector<Cell> ready = threats_at(0, position, player);
  return ready.size() > 1 ||
         (ready.size() == 1 && in_column(threats_at(1, position, player), ready[0].column));
}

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

}  // namespace

std::vector<Cell> threats(const Position& position, Player player) {
  // Where the aim is to keep discs, a line wins nothing.
  if (position.is_over() || position.supply(player).kept_goal > 0) return {};
  const Referee referee(position.rules());
  const Geometry& geometry = referee.geometry();
  const State& state = Referee::state_of(position);
  std::vector<Cell> cells = geometry.cells_of(geometry.board() & ~occupied(state));
  std::erase_if(cells, [&](Cell cell) {
    return !geometry.has_line(discs_of(state, player) | geometry.bit(cell));
  });
  return cells;
}

Hint hint_for(const Position& position, const Analysis& analysis) {
  const Assessment& best = analysis.at(0);
  // When every move loses as fast, a block is still what a player should try.
  for (const Assessment& equal : analysis) {
    if (equal.prospect == best.prospect &&
        reason_for(position, equal) <= Hint::Reason::TwoThreats) {
      return {equal, reason_for(position, equal)};
    }
  }
  return {best, reason_for(position, best)};
}

}  // namespace connect4
