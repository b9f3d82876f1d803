// Choosing the plainest reason for a move. Lines cost a search, so only the one that is told is
// ever asked for.
#pragma once

#include <functional>

#include "engine/coach/threats.hpp"

namespace connect4::coach {

/// Gives a move of the position followed by best play, or the move alone after a stop request.
using LineAfter = std::function<Line(Move)>;

/// These are Coach::explain and Coach::follow.
Reason explain(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after);
Reason follow(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after);

}  // namespace connect4::coach
