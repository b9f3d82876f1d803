// With no daemon, whoever is present does the club's housework: starting and stopping clocks,
// ending games that are out of time, and clearing up after guests.
#pragma once

#include "club/snapshot.hpp"

namespace connect4::club {

struct Overdue {
  std::set<GameId> games;
  std::set<MemberId> guests;
  std::set<ChallengeId> answered;  ///< Declined, as their sender now knows.

  /// Those that touch one member's affairs.
  static Overdue in(Act& act, const Snapshot& snapshot);
  /// Adds those that the absent have left anywhere in the club.
  void add_leftovers(Act& act);

  bool empty() const { return games.empty() && guests.empty() && answered.empty(); }
  /// Checks each again, since somebody else may have been quicker.
  void run(Act& act) const;
};

}  // namespace connect4::club
