// The things that can be done to a board, from which the rule sets are built.
#pragma once

#include <cstddef>
#include <string_view>

#include "engine/rules/geometry.hpp"

namespace connect4 {

using detail::State;

constexpr std::size_t index(Player player) {
  return static_cast<std::size_t>(player);
}

constexpr Bits discs_of(const State& state, Player player) {
  return state.discs[index(player)];
}

constexpr Bits own_discs(const State& state) {
  return discs_of(state, state.to_move);
}

constexpr Bits their_discs(const State& state) {
  return discs_of(state, opponent(state.to_move));
}

constexpr Bits occupied(const State& state) {
  return state.discs[0] | state.discs[1];
}

constexpr bool is_over(const State& state) {
  return state.outcome != Outcome::Ongoing;
}

constexpr bool is_full(const Geometry& geometry, const State& state) {
  return occupied(state) == geometry.board();
}

/// Whether the move between these states left its player with more of the same turn to play.
constexpr bool turn_goes_on(const State& before, const State& after) {
  return !is_over(after) && after.step != 0 && after.to_move == before.to_move;
}

/// Whether two states count as one for the draw by repetition, however each was reached.
constexpr bool repeats(const State& a, const State& b) {
  return a.discs == b.discs && a.to_move == b.to_move && a.held == b.held;
}

/// Where a disc dropped in the column would land; no bit if the column is full.
constexpr Bits landing_cell(const Geometry& geometry, const State& state, int column) {
  return geometry.landing_cells(occupied(state)) & geometry.column(column);
}

constexpr void drop_disc(const Geometry& geometry, State& state, int column) {
  state.discs[index(state.to_move)] |= landing_cell(geometry, state, column);
}

/// One player's discs after a pop in the column with this mask.
template <class Word>
constexpr Word sunk(Word discs, Word column) {
  return (discs & ~column) | (((discs & column) >> 1) & column);
}

/// Takes out the bottom disc of a column, and lets the rest sink.
constexpr void pop_disc(const Geometry& geometry, State& state, int column) {
  for (Bits& discs : state.discs) discs = sunk(discs, geometry.column(column));
}

/// Why the player to move may not pop that column, where only one's own discs can be popped.
constexpr std::string_view own_pop_objection(const Geometry& geometry, const State& state,
                                             int column) {
  const Bits cell = geometry.bit({column, 0});
  if ((own_discs(state) & cell) != 0) return {};
  return (their_discs(state) & cell) != 0 ? "you can pop only your own bottom discs"
                                          : "that column has no disc to pop";
}

constexpr void finish(State& state, Outcome outcome, Ending ending) {
  state.outcome = outcome;
  state.ending = ending;
}

constexpr void end_turn(State& state) {
  state.to_move = opponent(state.to_move);
  state.step = 0;
}

/// Ends the game if the player has a line, and says whether it did.
constexpr bool award_line(const Geometry& geometry, State& state, Player player) {
  if (!geometry.has_line(discs_of(state, player))) return false;
  finish(state, win_for(player), Ending::Line);
  return true;
}

/// After a drop: the mover's line wins, and a full board without one is a draw.
constexpr void judge_drop(const Geometry& geometry, State& state) {
  if (!award_line(geometry, state, state.to_move) && is_full(geometry, state)) {
    finish(state, Outcome::Draw, Ending::FullBoard);
  }
}

/// After a pop: either player may have a line, and the popper's counts first.
constexpr void judge_pop(const Geometry& geometry, State& state) {
  if (!award_line(geometry, state, state.to_move)) {
    award_line(geometry, state, opponent(state.to_move));
  }
}

}  // namespace connect4
