// The level that solves.
#pragma once

#include "connect4/bot.hpp"

namespace connect4::bot {

/// A move with the top score, for an unfinished game. Empty if the rules cannot be solved, if the
/// position is too large to solve in good time, or after a stop request.
std::optional<Choice> perfect_choice(const Game& game, std::uint64_t seed,
                                     const std::stop_token& stop);

}  // namespace connect4::bot
