// The bot at any rating. It has one dial, its focus. For each move it draws an attention near its
// focus, and sees all that takes no more than that:
//
//      0 to  600   wins and losses in one: stacks, then rows, diagonals and slots above
//    700 to 1500   one more turn ahead for each 100, and from 1100 odd and even rows
//   1500 to 2550   ever deeper, as far as `expert`, and ever longer endings counted out exactly
//
// So it overlooks hard things before easy ones, and, with no form for the day, it is steady.
#pragma once

#include "connect4/bot.hpp"
#include "engine/bot/move_limits.hpp"
#include "engine/bot/table.hpp"

namespace connect4::bot {

/// A move for an unfinished game, never marked exact. After a stop it is the best so far.
Choice rated_choice(int focus, const Game& game, std::uint64_t seed, Table& table,
                    const MoveLimits& allowed);

}  // namespace connect4::bot
