// Tries to refute a reason. It shares nothing with the coach: it replays the line, and finds
// threats by counting discs along the grid.
#pragma once

#include <string>

#include "connect4/coach.hpp"

namespace connect4::testing {

/// What is false in a reason for the game's position; empty if it stands.
std::string refutation_of(const Reason& reason, const Game& game);

}  // namespace connect4::testing
