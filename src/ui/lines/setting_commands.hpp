// The settings, typed.
#pragma once

#include "store/setting_table.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// What to type, what it is now, and what that means.
std::string setting_guide(const LineSession& session, const store::Setting& setting, bool in_club);
void list_settings(LineSession& session, bool in_club);
/// With no word, says what the setting is. A change of the game's own starts a new one, but in
/// the club it is for the next challenge.
void change_setting(LineSession& session, const store::Setting& setting, std::string_view word,
                    bool in_club);

}  // namespace connect4::ui
