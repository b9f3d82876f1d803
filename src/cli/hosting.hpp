// The commands and lines of configuration through which others reach this program by SSH.
#pragma once

#include <string>

#include "cli/arguments.hpp"

namespace connect4::cli {

/// Where a kiosk keeps its files: --store, or else the usual place. Throws UsageError.
std::string kiosk_store(const Arguments& arguments);

/// What a friend types to come into this account, such as "ssh -t play@example.org".
std::string ssh_to_account(const Arguments& arguments);
/// What a friend elsewhere types before the code, to join a game that is hosted outside a kiosk.
std::string ssh_join_command(const Arguments& arguments);

/// kiosk invite, keys and sshd.
int run_kiosk_task(const Arguments& arguments);

}  // namespace connect4::cli
