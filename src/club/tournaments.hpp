// The life of a tournament in the club: opening, entering and starting it, and pairing its games.
#pragma once

#include "club/club.hpp"
#include "club/tournament_rows.hpp"

namespace connect4::club {

/// After this long, any entrant may start a tournament, so that it does not hang on one person.
inline constexpr std::chrono::days organisers_time{1};

/// Those that are open or under way, then so many of the finished; the newest first in each.
/// Damaged ones are left out, for the club's check to report.
std::vector<ClubTournament> list_tournaments(Act& act, int most_finished);

/// The member is its first entrant.
TournamentId open_tournament(Act& act, const Person& member, model::Format format,
                             ChallengeTerms offer);
void enter_tournament(Act& act, const Person& member, TournamentId id);
void start_tournament(Act& act, const Person& member, TournamentId id);
/// Before the start it is as if they had never entered. After it, they forfeit all that is left.
void leave_tournament(Act& act, const Person& member, TournamentId id);
void leave_tournaments(Act& act, const Person& member);

/// Begins whatever games the end of this one has made due, or else ends its tournament.
void follow_tournament_game(Act& act, ClubGame& ended);

}  // namespace connect4::club
