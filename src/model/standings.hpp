// The order of a tournament's entrants.
#pragma once

#include "model/tournament.hpp"

namespace connect4::model {

struct Placing {
  Entrant entrant = 0;
  int place = 1;  ///< Shared by those who cannot be parted.
  Score results;  ///< Of pairings, with the entrant in seat one.
  int slot = 0;   ///< In a knockout, the furthest that they have reached.
  bool is_out = false;

  int half_points() const { return 2 * results.wins[0] + results.draws; }
};

/// The best first: by points, and then by the points in the games between those who are level. In
/// a knockout, by how far they have come.
std::vector<Placing> standings_of(const Tournament& tournament);

/// Those in first place; nobody until it is over.
std::vector<Entrant> winners_of(const Tournament& tournament);

}  // namespace connect4::model
