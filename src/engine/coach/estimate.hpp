// Where the solver cannot go, the bot's search gives an opinion of each move, and proves some.
#pragma once

#include "engine/bot/table.hpp"
#include "engine/coach/threats.hpp"

namespace connect4::coach {

/// A prospect that is proved. `moves` is as in Prospect.
constexpr Prospect exact_prospect(Standing standing, int moves) {
  return {standing, true, moves, 100 * (static_cast<int>(standing) - 1)};
}

/// Every legal move, in no particular order. The table is only working space.
Analysis estimate(const Game& game, Proofs proofs, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop);
/// To the end if the search proves a win, and otherwise a few likely moves.
Line likely_line(const Game& game, std::uint64_t nodes, bot::Table& table,
                 const std::stop_token& stop);

}  // namespace connect4::coach
