// What the commands that a person plays have in common.
#pragma once

#include <functional>

#include "cli/arguments.hpp"
#include "ui/face.hpp"

namespace connect4::cli {

/// How a command begins, in whichever face.
using Opening = std::function<void(ui::Face&)>;

/// Loads the profile, lets `prepare` settle the opening, and runs it as the terminal allows.
int run_interactive(const Arguments& arguments,
                    const std::function<Opening(play::Profile&)>& prepare,
                    const os::Folders& folders = os::Folders::from_environment());

Opening training_opening(model::Subject subject);
Opening join_opening(const std::string& code);

}  // namespace connect4::cli
