// The life of a game: its start, moves and end. Each function here keeps what it changes.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Has the game's players and watchers woken.
void concern(Act& act, const ClubGame& game);
/// Writes the game, as one that its players should hear of.
void keep(Act& act, ClubGame& game);

/// Sets up the board and the clocks for a game's players, terms and series.
GameId begin_game(Act& act, ClubGame game);
/// Starts the first game of a challenge, with the challenger in seat one.
GameId start_game(Act& act, const std::array<Person, 2>& players, const ChallengeTerms& offer);
/// Starts the game after a finished one, from the other side.
GameId start_next(Act& act, ClubGame& previous);

/// `seen` is the length of the game that the move was chosen in.
void play_move(Act& act, ClubGame& game, model::Seat by, int seen, Move move);
void fill_setup(Act& act, ClubGame& game, model::Seat by, int seen);
void resign(Act& act, ClubGame& game, model::Seat by);
void abort_game(Act& act, ClubGame& game, model::Seat by);
/// For an end that is not on the board. `loser` is the player who resigns, aborts, has left or is
/// out of time, and is empty for an agreed draw. Until both have moved, a loss is an abort,
/// or in a tournament a forfeit.
void end_game(Act& act, ClubGame& game, std::optional<model::Seat> loser, Ending ending);
/// Ends the game and its match against a player who has gone for good.
void abandon(Act& act, ClubGame& game, model::Seat leaver);
/// Agrees, if the other player has offered one.
void offer_draw(Act& act, ClubGame& game, model::Seat by);
/// Of a draw or an adjournment.
void decline_offer(Act& act, ClubGame& game, model::Seat by);

/// The players' skills after a rated game.
std::array<model::Skill, 2> skills_after(const std::array<model::Skill, 2>& skills,
                                         std::optional<model::Seat> winner);

}  // namespace connect4::club
