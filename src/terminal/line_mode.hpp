// Runs the line-by-line game on standard input and output.
#pragma once

#include <functional>

#include "ui/lines/line_game.hpp"

namespace connect4::terminal {

/// `begin` starts the first game. Returns on quit, or at the end of the input.
void run_line_mode(ui::Profile& profile, bool unicode,
                   const std::function<void(ui::LineGame&)>& begin);

}  // namespace connect4::terminal
