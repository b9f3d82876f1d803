// The club's commands that open no screen.
#pragma once

#include "cli/arguments.hpp"
#include "play/profile.hpp"

namespace connect4::cli {

/// Makes sure that the club which --club names can be entered, and then remembers it.
void adopt_club(const Arguments& arguments, play::Profile& profile);
std::vector<std::string> club_task_names();
/// Runs the command in the first operand.
int run_club_task(const Arguments& arguments);

}  // namespace connect4::cli
