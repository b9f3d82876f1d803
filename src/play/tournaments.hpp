// A tournament at one keyboard: the profile's current one, and its games at the table.
#pragma once

#include "play/session.hpp"

namespace connect4::play {

/// The current tournament, with its latest game counted if that has ended unseen, as before a kill.
/// Null if there is none.
const model::Tournament* current_tournament(Profile& profile);
/// Whether this is the latest game of a tournament that goes on.
bool is_tournament_game(Profile& profile, const store::SavedGame& game);
/// Whether the table has a game of the current tournament.
bool is_at_tournament(const Session& session);
/// Of the game that is due in the current tournament, which must not be over.
model::Lineup due_lineup(Profile& profile);
/// What a new tournament is played by, unless something else is asked for.
model::Settings tournament_settings(const Profile& profile);
/// Those who have played at this keyboard, the latest first.
std::vector<std::string> known_people(Profile& profile);
/// Whether the current tournament would be over if this person left it.
bool ends_without(Profile& profile, std::string_view name);

// These throw std::runtime_error to refuse, and then change nothing.

/// Makes a new tournament the current one, without starting its first game.
void open_tournament(Session& session, model::Format format, const std::vector<std::string>& names,
                     const Rules& rules, model::Terms terms);
/// Sits down at the game that is due, or goes on with it.
void play_tournament(Session& session);
void add_entrant(Session& session, std::string_view name);
/// If they are in the middle of a game, they forfeit it, and it leaves the table.
void remove_entrant(Session& session, std::string_view name);

}  // namespace connect4::play
