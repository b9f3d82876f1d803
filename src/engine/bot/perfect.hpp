// The level that solves.
#pragma once

#include <vector>

#include "connect4/bot.hpp"
#include "connect4/solver.hpp"

namespace connect4::bot {

/// A best move, and a count of the ways in which the opponent can then go wrong.
struct BestMove {
  int column = 0;
  int pitfalls = 0;
};

struct Findings {
  std::vector<BestMove> moves;  ///< From left to right. Empty if a limit was hit.
  int score = 0;
  std::uint64_t nodes = 0;
};

/// Searches for the moves that perfect_choice() draws among. No seed enters into it.
Findings find_best_moves(const Position& position, const SolveLimits& limits);

/// A move with the top score, for an unfinished game. Empty if the rules cannot be solved, if the
/// position is too large to solve in good time, or after a stop request.
std::optional<Choice> perfect_choice(const Game& game, std::uint64_t seed,
                                     const std::stop_token& stop);

}  // namespace connect4::bot
