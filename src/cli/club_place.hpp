// Which club a command means.
#pragma once

#include "cli/arguments.hpp"

namespace connect4::cli {

/// The folder that --club names, or else the remembered one.
std::optional<std::string> chosen_club(const Arguments& arguments);
/// The same, or else the club of a kiosk: that of --store or --user, this account's, or for root
/// that of the account "play". Throws UsageError if there is none.
std::string administered_club(const Arguments& arguments);
/// Where the visitors of that club's kiosk have their files; empty if it is no kiosk's.
std::string visitors_folder(const Arguments& arguments);
/// The file in a kiosk's store that holds the path of its club, once it has made one.
std::string club_note_in(const std::string& store);

}  // namespace connect4::cli
