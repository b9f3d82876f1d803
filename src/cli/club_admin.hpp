// The club's commands that open no screen.
#pragma once

#include "cli/arguments.hpp"
#include "club/members.hpp"

namespace connect4::cli {

/// The folder that --club names, or else the remembered one.
std::optional<std::string> chosen_club(const Arguments& arguments);
/// Prints one line if anything waits for the member, and never starts a club.
int print_club_status(const std::string& folder, const club::Identity& identity);
/// Runs the command in the first operand.
int run_club_task(const Arguments& arguments);

}  // namespace connect4::cli
