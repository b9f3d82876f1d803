// The level that solves.
#pragma once

#include "connect4/bot.hpp"
#include "connect4/solver.hpp"
#include "engine/solver/book.hpp"

namespace connect4::bot {

struct Findings {
  solver::Shortlist moves;  ///< Empty if a limit was hit.
  std::uint64_t nodes = 0;
};

/// Searches for the moves that perfect_choice() draws among. No seed enters into it.
Findings find_best_moves(const Position& position, const SolveLimits& limits);

/// A move with the top score, for an unfinished game. Empty if the rules cannot be solved, if the
/// position is too large to solve in good time, or after a stop request.
std::optional<Choice> perfect_choice(const Game& game, std::uint64_t seed,
                                     const std::stop_token& stop);

}  // namespace connect4::bot
