// Where the solver cannot go, the bot's search gives an opinion of each move.
#pragma once

#include "connect4/coach.hpp"
#include "engine/bot/table.hpp"

namespace connect4::coach {

/// Every legal move, in no particular order. The table is only working space.
Analysis estimate(const Game& game, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop);

}  // namespace connect4::coach
