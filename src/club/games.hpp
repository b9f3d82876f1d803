// The life of a game: its start, moves, clock and end. Each function here keeps what it changes.
//
// The clock starts after the first move, once both players have the game open. It stops when one
// of them leaves the club, and the game goes on by correspondence.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Has the game's players and watchers woken.
void concern(Act& act, const ClubGame& game);

/// Starts the first game of a challenge, with the challenger in seat one.
GameId start_game(Act& act, const std::array<Person, 2>& players, const ChallengeTerms& offer);
/// Starts the game after a finished one, from the other side.
GameId start_next(Act& act, ClubGame& previous);

/// Keeps `played`, which is the game with more moves or with an end.
void advance(Act& act, ClubGame& game, const Game& played);
void end_game(Act& act, ClubGame& game, std::optional<model::Seat> loser, Ending ending);
/// Ends the game and its match against a player who has gone for good.
void abandon(Act& act, ClubGame& game, model::Seat leaver);
void set_draw_offer(Act& act, ClubGame& game, std::optional<model::Seat> by);

/// Whether time, or somebody's coming or going, has left something for tend() to do.
bool needs_tending(const Act& act, const ClubGame& game);
void tend(Act& act, ClubGame& game);
/// Stops the clock, for a player who is about to leave.
void pause_clock(Act& act, ClubGame& game);

/// The players' skills after a rated game.
std::array<model::Skill, 2> skills_after(const std::array<model::Skill, 2>& skills,
                                         std::optional<model::Seat> winner);

}  // namespace connect4::club
