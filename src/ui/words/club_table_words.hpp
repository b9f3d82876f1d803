// What the club adds to a game's table, in words for both faces. Each is empty at any other table.
#pragma once

#include "play/session.hpp"

namespace connect4::ui {

/// That the player only watches, that the opponent has gone, or why the clock stands still.
std::string company_words(const play::Session& session);
/// What quitting now would cost; empty if nothing.
std::string quit_warning(const play::Session& session);

}  // namespace connect4::ui
