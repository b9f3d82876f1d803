// Positions from seeded games in which there is one thing to see, sorted by what it is. They are
// found through the public rules and the solver, so they owe nothing to how the bot looks.
#pragma once

#include <map>

#include "bench/ladder.hpp"
#include "connect4/solver.hpp"

namespace connect4::ladder {

/// The first four are lines to block. A far one is a row or diagonal three or more columns from
/// the last move. The last three are moves to avoid: they lose in one, two, or five or more turns.
enum class Sight : std::uint8_t { Stack, Row, Diagonal, Far, SlotAbove, DoubleThreat, Deep };

struct Trap {
  Game game;
  std::vector<Move> mistakes;
};

using Traps = std::map<Sight, std::vector<Trap>>;

inline Sight sight_of_line(const Position& won, int distance) {
  const std::vector<Cell> line = won.winning_cells();
  if (line.front().column == line.back().column) return Sight::Stack;
  if (distance >= 3) return Sight::Far;
  return line.front().row == line.back().row ? Sight::Row : Sight::Diagonal;
}

/// Files the position if the player has no quick win and can hold it, but not with every move.
inline void file_trap(const Game& game, Solver& solver, Traps& traps) {
  const Position position = game.position();
  const Solver::Columns scores = *solver.column_scores(position);
  const int best = **std::ranges::max_element(scores);
  if (best < 0 || moves_to_end(position, best) <= 3) return;
  std::map<int, std::vector<Move>> losing_in;
  for (const Move move : position.legal_moves()) {
    const int score = *scores[move.column];
    if (score < 0) losing_in[std::min(moves_to_end(position, score) / 2, 5)].push_back(move);
  }
  const std::vector<Move>& at_once = losing_in[1];
  if (at_once.size() > 2 && at_once.size() + 1 == position.legal_moves().size()) {
    const Move block = drop(static_cast<int>(std::ranges::max_element(scores) - scores.begin()));
    const Position won = position.after(at_once.front()).after(block);
    if (won.winning_cells().size() != 4) return;
    const int distance = std::abs(block.column - game.moves().back().column);
    return traps[sight_of_line(won, distance)].push_back({game, at_once});
  }
  if (at_once.size() == 1) traps[Sight::SlotAbove].push_back({game, at_once});
  if (!losing_in[2].empty()) traps[Sight::DoubleThreat].push_back({game, losing_in[2]});
  if (!losing_in[5].empty()) traps[Sight::Deep].push_back({game, losing_in[5]});
}

inline Traps gather_traps(int games, int fewest_discs) {
  Traps traps;
  Solver solver(Rules(), {.table_megabytes = 8});
  const Contestant player = contestant("medium");
  for (int seed = 0; seed < games; ++seed) {
    for (Game game; !game.position().is_over(); game.play(player(game, seed))) {
      if (game.length() >= fewest_discs) file_trap(game, solver, traps);
    }
  }
  return traps;
}

/// How often the player falls in, where 100 is as often as a move by lot.
inline double blindness(const Contestant& player, const std::vector<Trap>& traps, int tries) {
  double falls = 0;
  double by_lot = 0;
  std::uint64_t seed = 0;
  for (const Trap& trap : traps) {
    for (int i = 0; i < tries; ++i) {
      falls += static_cast<double>(std::ranges::count(trap.mistakes, player(trap.game, ++seed)));
    }
    by_lot += tries * static_cast<double>(trap.mistakes.size()) /
              static_cast<double>(trap.game.position().legal_moves().size());
  }
  return 100 * falls / by_lot;
}

}  // namespace connect4::ladder
