#include "engine/bot/beginner.hpp"

#include <cstdlib>

#include "engine/rules/referee.hpp"

namespace connect4::bot {
namespace {

/// The cells that touch any of these discs.
Bits neighbours(const Geometry& geometry, Bits discs) {
  Bits cells = 0;
  for (const int step : geometry.directions()) cells |= (discs << step) | (discs >> step);
  return cells;
}

/// How strongly a move draws a beginner's eye; 0 for one that would not occur to them.
int appeal(const Game& game, Move move) {
  const Referee referee(game.rules());
  const Geometry& geometry = referee.geometry();
  const State& state = Referee::history_of(game).back();
  const Position position = game.position();
  const Player player = state.to_move;
  if (position.after(move).supply(player).kept > position.supply(player).kept) return 1000;
  if (move.kind != MoveKind::Drop) return 1;
  if (game.length() == 0) return std::abs(2 * move.column + 1 - geometry.width()) <= 4 ? 10 : 0;
  const Bits cell = landing_cell(geometry, state, move.column);
  const int distance = std::abs(move.column - game.moves().back().column);
  const bool joins_own = (neighbours(geometry, own_discs(state)) & cell) != 0;
  const bool stacks = (own_discs(state) << 1 & cell) != 0;
  return 1 + (distance <= 1 ? 7 : 0) + (joins_own ? 8 : 0) + (stacks ? 8 : 0);
}

}  // namespace

Move beginner_move(const Game& game, std::span<const Move> moves, Random& random) {
  // Each move takes over with the chance of its share of the appeal so far.
  Move chosen = moves.front();
  int total = 0;
  for (const Move move : moves) {
    const int weight = appeal(game, move);
    total += weight;
    if (weight > 0 && random.below(total) < weight) chosen = move;
  }
  return chosen;
}

}  // namespace connect4::bot
