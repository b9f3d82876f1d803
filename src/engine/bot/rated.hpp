// The bot at any rating. It has one dial, its focus. For each move it draws an attention near its
// focus, and sees all that takes no more than that:
//
//   attention    0 ........... 600 ... 700 ................... 1500 ...........
//   sees         stacks, rows,  any win   one more turn for     the exact outcome, or
//                diagonals,     or loss   each 100; odd and     else as far as `expert`
//                slots above    in one    even rows from 1100
//
// So it overlooks hard things before easy ones, and, with no form for the day, it is steady.
#pragma once

#include "connect4/bot.hpp"
#include "engine/bot/table.hpp"

namespace connect4::bot {

/// A move for an unfinished game, never marked exact. After a stop it is the best so far.
Choice rated_choice(int focus, const Game& game, std::uint64_t seed, Table& table,
                    const std::stop_token& stop_proving, const std::stop_token& stop);

}  // namespace connect4::bot
