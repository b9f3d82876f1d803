// What there is to see in the club. Nothing here changes it.
#pragma once

#include "club/keys.hpp"

namespace connect4::club {

Lobby lobby_for(Act& act, MemberId viewer);
/// The settled members, the provisional ones and those without a rated game, each the best first.
std::vector<LadderEntry> ladder_for(Act& act, MemberId viewer);
/// With `one` in seat one.
model::Score score_between(Act& act, MemberId one, MemberId two);
/// A member's finished games, the latest first.
std::vector<ClubGame> finished_games(Act& act, MemberId member, int most);
/// A member's unfinished games, and then their latest finished ones.
std::vector<ClubGame> games_played_by(Act& act, MemberId member, int most_finished);

/// A game or a challenge that waits for a member.
struct Waiting {
  enum class Kind : std::uint8_t { Game, Challenge };

  Kind kind;
  std::string opponent;
  std::optional<Timestamp> deadline;
};

/// The games and then the challenges, each with the longest wait first.
std::vector<Waiting> waiting_for(Act& act, MemberId member);
/// Puts first those that wait for the member, with the longest wait first.
void sort_by_wait(std::vector<ClubGame>& games, MemberId member);

/// A member as the administrator sees them.
struct RollEntry {
  LadderEntry standing;
  std::optional<Timestamp> seen;  ///< Empty if they have not come since the club began to note it.
  std::vector<MemberKey> keys;
};

/// By name.
std::vector<RollEntry> roll(Act& act);

}  // namespace connect4::club
