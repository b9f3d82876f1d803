// Where the solver cannot go, the bot's search gives an opinion of each move, and proves some.
#pragma once

#include "engine/bot/table.hpp"
#include "engine/coach/threats.hpp"

namespace connect4::coach {

/// A prospect that is proved. `moves` is as in Prospect.
constexpr Prospect exact_prospect(Standing standing, int moves) {
  return {standing, true, moves, 100 * (static_cast<int>(standing) - 1)};
}

/// What a move leads to, given the solver's score for the position after it.
inline Prospect prospect_after(const Position& after, int score) {
  if (score == 0) return exact_prospect(Standing::Draw, 0);
  const int discs = moves_to_end(after, score);
  return score > 0 ? exact_prospect(Standing::Loss, (discs + 1) / 2)
                   : exact_prospect(Standing::Win, discs / 2 + 1);
}

/// Every legal move, in no particular order. The table is only working space.
Analysis estimate(const Game& game, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop);
/// To the end if the search proves a win, and otherwise a few likely moves.
Line likely_line(const Game& game, std::uint64_t nodes, bot::Table& table,
                 const std::stop_token& stop);

}  // namespace connect4::coach
