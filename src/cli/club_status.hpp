// club status: what waits for a member, for a login script, a prompt or a status line.
#pragma once

#include <optional>

#include "club/members.hpp"

namespace connect4::cli {

enum class StatusForm : std::uint8_t { Counts, Long, Json };

/// The form that a kiosk's visitor asks for with these words; empty if they ask for something else.
std::optional<StatusForm> status_requested(const std::vector<std::string>& words);
/// Prints nothing if nothing waits, or if there is no club.
int print_club_status(const std::string& folder, const club::Identity& identity, StatusForm form);

}  // namespace connect4::cli
