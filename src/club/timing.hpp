// When a game's clock runs, and what comes of time passing and of players leaving.
//
// The clock starts after the first move, once both players have the game open. It then runs for as
// long as either of them is in the club, or until they agree to adjourn.
//
// The players' processes write a running clock down every second or two, and only the time between
// two such writes is charged. A longer gap means that both were killed, that the wall clock jumped
// or that the club refused writes, and it costs nobody anything.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Whether time, or somebody's coming or going, has left something for tend() to do.
bool needs_tending(const Act& act, const ClubGame& game);
/// Keeps what it changes, as do the next three.
void tend(Act& act, ClubGame& game);
/// For a player who has just left, and whose time up to now is therefore known.
void tend_on_leaving(Act& act, ClubGame& game);
/// Takes the win from an opponent who has been gone for a minute.
void claim_win(Act& act, ClubGame& game, model::Seat by);
/// Agrees, if the other player has offered.
void offer_adjournment(Act& act, ClubGame& game, model::Seat by);

/// Takes the time since the clock was last written down from the player to move.
void charge(ClubGame& game, Timestamp now);
/// Starts the clock if it is due to start.
void start_clock(const Act& act, ClubGame& game);
void stop_clock(ClubGame& game);

}  // namespace connect4::club
