// What the commands that a person plays have in common.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "ui/app.hpp"
#include "ui/lines/line_game.hpp"

namespace connect4::cli {

/// How a command begins, on the full screen and line by line.
struct Opening {
  std::function<void(ui::App&)> on_screen;
  std::function<void(ui::LineGame&)> in_lines;
};

/// Loads the profile, lets `prepare` settle the opening, and runs it as the terminal allows.
int run_interactive(const Arguments& arguments,
                    const std::function<Opening(play::Profile&)>& prepare,
                    const os::Folders& folders = os::Folders::from_environment());

Opening menu_opening();
/// `sit_down` puts a game on the table.
Opening table_opening(const std::function<void(play::Session&)>& sit_down);
Opening training_opening(model::Subject subject);
Opening club_opening();
Opening join_opening(const std::string& code);

}  // namespace connect4::cli
