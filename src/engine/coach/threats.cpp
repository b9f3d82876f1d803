#include "engine/coach/threats.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/rules/lines.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

Bits threat_bits(const Geometry& geometry, const State& state, Player player) {
  return with_lines(geometry, [&](const auto& lines) -> Bits {
    using Word = decltype(lines.board());
    return lines.completing_cells(static_cast<Word>(discs_of(state, player))) & ~occupied(state);
  });
}

/// Where the aim is to keep discs, a line wins nothing.
Bits threat_bits(const Geometry& geometry, const Position& position, Player player) {
  if (position.is_over() || position.supply(player).kept_goal > 0) return 0;
  return threat_bits(geometry, Referee::state_of(position), player);
}

Geometry geometry_of(const Position& position) {
  return {position.rules().size(), position.rules().connect()};
}

bool are_two(Bits threats, Bits landing) {
  const Bits ready = threats & landing;
  return count(ready) > 1 || (threats & ready << 1) != 0;
}

}  // namespace

std::vector<Cell> threats(const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return geometry.cells_of(threat_bits(geometry, position, player));
}

namespace coach {

std::vector<Cell> threats_at(int gap, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  const Bits cells = geometry.landing_cells(occupied(Referee::state_of(position))) << gap;
  return geometry.cells_of(threat_bits(geometry, position, player) & cells);
}

bool is_threat(Cell cell, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return geometry.contains(cell) &&
         (threat_bits(geometry, position, player) & geometry.bit(cell)) != 0;
}

std::vector<Cell> threats_from(Cell cell, const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  State state = Referee::state_of(position);
  const Bits before = threat_bits(geometry, state, player);
  state.discs[static_cast<std::size_t>(player)] |= geometry.bit(cell);
  return geometry.cells_of(threat_bits(geometry, state, player) & ~before);
}

bool has_two_threats(const Position& position, Player player) {
  const Geometry geometry = geometry_of(position);
  return are_two(threat_bits(geometry, position, player),
                 geometry.landing_cells(occupied(Referee::state_of(position))));
}

bool in_column(const std::vector<Cell>& cells, int column) {
  return std::ranges::count(cells, column, &Cell::column) > 0;
}

int off_centre(Move move, const Rules& rules) {
  return std::abs(2 * move.column + 1 - rules.width());
}

std::vector<Move> natural_moves(const Position& position) {
  const Referee referee(position.rules());
  const Geometry& geometry = referee.geometry();
  const State& state = Referee::state_of(position);
  const Bits theirs = threat_bits(geometry, position, opponent(state.to_move));
  const auto is_plain = [&](Move move) {
    const State next = referee.after(state, move);
    if (is_over(next)) return next.outcome == win_for(state.to_move);
    if (move.kind != MoveKind::Drop) return false;
    if ((landing_cell(geometry, state, move.column) & theirs) != 0) return true;
    const Bits landing = geometry.landing_cells(occupied(next));
    return (theirs & landing) == 0 && are_two(threat_bits(geometry, next, state.to_move), landing);
  };
  std::vector<Move> moves = position.legal_moves();
  std::ranges::stable_sort(moves, {}, [&](Move move) { return off_centre(move, referee.rules()); });
  std::stable_partition(moves.begin(), moves.end(), is_plain);
  return moves;
}

}  // namespace coach
}  // namespace connect4
