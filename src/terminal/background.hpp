// The two ways in which a terminal tells whether it is light or dark.
#pragma once

#include <optional>
#include <string_view>

#include "ui/event.hpp"

namespace connect4::terminal {

inline constexpr std::string_view background_request = "\x1b]11;?\a";

/// From the text of the reply to that request, such as "11;rgb:ffff/ffff/dddd".
std::optional<ui::Background> background_in_reply(std::string_view reply);
/// From the value of COLORFGBG, such as "0;15".
std::optional<ui::Background> background_in_variable(std::string_view value);

}  // namespace connect4::terminal
