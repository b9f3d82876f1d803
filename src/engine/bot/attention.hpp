// What a person sees at a glance. Each win, theirs or the opponent's, takes so much attention to
// notice: a stack the least, then a row, then a diagonal, and more if the line has a gap, lies far
// from the last move, or needs a slot that only this move opens.
#pragma once

#include <vector>

#include "connect4/game.hpp"

namespace connect4::bot {

/// With this much attention nothing is missed that one move and its reply would show.
inline constexpr int full_attention = 600;

/// The moves that seem worth a thought, never none: the wins that are noticed, or else the moves
/// in which no danger is.
std::vector<Move> noticed_moves(const Game& game, int attention);

}  // namespace connect4::bot
