// The ladder, counted again from the rated results in the order in which they came.
#pragma once

#include <map>

#include "club/database.hpp"

namespace connect4::club {

struct Recount {
  struct Changes {
    GameId game;
    std::array<double, 2> by_seat;
  };

  explicit Recount(Database& db);
  /// Puts these figures in place of the club's.
  void keep(Database& db) const;

  /// Those who have a rated game. Of each person it holds only the skill.
  std::map<MemberId, LadderEntry> members;
  std::vector<Changes> games;
};

}  // namespace connect4::club
