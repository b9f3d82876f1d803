// What the club adds to a game's table, in words for both faces. Each is empty at any other table.
#pragma once

#include "play/clubhouse.hpp"

namespace connect4::ui {

/// That the player only watches, that the opponent has gone, or why the clock stands still.
std::string company_words(const play::Session& session);
/// Whether company_words() counts the seconds until the player may claim the win.
bool is_counting_down_to_claim(const play::Session& session);
/// "6 days left for this move."; empty while a clock runs, which says more.
std::string deadline_words(const play::Session& session);
/// "Watching: Cat, Dan."
std::string watchers_words(const play::Session& session);
/// The game to go on to, once the player has moved in this one; null if there is none.
const club::ClubGame* game_to_go_on_to(const play::Session& session);
/// What quitting now would cost; empty if nothing.
std::string quit_warning(const play::Session& session);

}  // namespace connect4::ui
