// Asking for a game, and answering.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Those that a member has made or received, oldest first, with the declined ones that they made.
std::vector<Challenge> challenges_of(Act& act, MemberId member);
/// Those of other members that anyone may accept, oldest first.
std::vector<Challenge> open_challenges(Act& act, MemberId viewer);

/// Gives a game at once if the other side is asking for the very same.
std::optional<GameId> make_challenge(Act& act, const Challenge& challenge);
/// The same, or else the game that has followed this one already.
std::optional<GameId> ask_for_rematch(Act& act, const Person& member, GameId id);
GameId accept_challenge(Act& act, const Person& member, ChallengeId id);
/// Declines a challenge to the member, or withdraws one of their own.
void drop_challenge(Act& act, const Person& member, ChallengeId id);

}  // namespace connect4::club
