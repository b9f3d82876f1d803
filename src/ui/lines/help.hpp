// Help, line by line: what can be typed here in full, and everything else by name.
#pragma once

#include "ui/lines/line_game.hpp"

namespace connect4::ui {

/// "  undo, or u:  Undo."
std::string usage_line(const Usage& usage);
std::string rules_guide(const Rules& rules);
/// How to type each kind of move.
std::string moves_guide(const Rules& rules);
/// The topic is a command, a setting, or nothing. Throws Error for any other.
void give_help(LineGame& game, std::string_view topic);

}  // namespace connect4::ui
