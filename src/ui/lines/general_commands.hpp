// The commands that can be typed at any prompt of a line-by-line game.
#pragma once

#include "ui/lines/line_game.hpp"
#include "ui/settings.hpp"

namespace connect4::ui {

/// Throws std::runtime_error to refuse its argument.
struct GeneralCommand : Usage {
  void (*run)(LineGame& game, std::string_view argument);
};

std::span<const GeneralCommand> general_commands();
/// With no word, says what the setting is. A change of the game's own starts a new one, but in
/// the club it is for the next challenge.
void change_setting(Voice& voice, const Setting& setting, std::string_view word, bool in_club);

}  // namespace connect4::ui
