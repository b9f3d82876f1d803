// The levels that judge rather than solve.
#pragma once

#include "connect4/bot.hpp"
#include "engine/bot/move_limits.hpp"
#include "engine/bot/table.hpp"

namespace connect4::bot {

/// A move for an unfinished game, never marked exact. The table is only working space: nothing
/// left in it affects the choice. After a stop request the move is the best so far.
Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const MoveLimits& allowed);

}  // namespace connect4::bot
