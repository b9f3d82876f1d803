// Runs the line-by-line game on standard input and output.
#pragma once

#include <functional>

#include "ui/lines/line_game.hpp"

namespace connect4::terminal {

/// `begin` starts the first game. Returns on quit or at the end of the input, with 0, or else with
/// the signal that ended the game.
int run_line_mode(play::Profile& profile, bool utf8, const std::function<void(ui::Face&)>& begin);

}  // namespace connect4::terminal
