// The settings, typed.
#pragma once

#include "store/setting_table.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// What to type, what it is now, and what that means.
std::string setting_guide(const store::Setting& setting, const model::Settings& settings);
void list_settings(LineSession& session);
/// With no word, says what the setting is. A change of the game's own starts a new one, but in
/// the club it is for the next challenge.
void change_setting(LineSession& session, const store::Setting& setting, std::string_view word,
                    bool in_club);

}  // namespace connect4::ui
