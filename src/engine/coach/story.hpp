// Reading a line of play for the idea that wins it.
#pragma once

#include "engine/coach/threats.hpp"

namespace connect4::coach {

/// The line is a move and then best play. The idea is None unless the line ends in a win.
Reason story_of(const Position& position, Line line);

}  // namespace connect4::coach
