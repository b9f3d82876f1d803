// What there is to see in the club. Nothing here changes it.
#pragma once

#include "club/keys.hpp"

namespace connect4::club {

Lobby lobby_for(Act& act, MemberId viewer);
/// The settled members, the provisional ones and those without a rated game, each the best first.
std::vector<LadderEntry> ladder_for(Act& act, MemberId viewer);
model::Score score_between(Act& act, MemberId one, MemberId two);
/// A member's finished games, the latest first.
std::vector<ClubGame> finished_games(Act& act, MemberId member, int most);

/// What waits for a member.
struct Waiting {
  int games = 0;
  int challenges = 0;
};

Waiting waiting_for(Act& act, MemberId member);

/// A member as the administrator sees them.
struct RollEntry {
  LadderEntry standing;
  std::optional<Timestamp> seen;  ///< Empty if they have not come since the club began to note it.
  std::vector<MemberKey> keys;
};

/// By name.
std::vector<RollEntry> roll(Act& act);

}  // namespace connect4::club
