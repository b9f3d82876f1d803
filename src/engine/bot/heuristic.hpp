// The levels that judge rather than solve.
#pragma once

#include "connect4/bot.hpp"
#include "engine/bot/table.hpp"

namespace connect4::bot {

/// A move for an unfinished game, never marked exact. The table is only working space: nothing
/// left in it affects the choice. After a stop request the move is legal but not considered.
Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const std::stop_token& stop);

}  // namespace connect4::bot
