#include "model/standings.hpp"

#include <algorithm>
#include <functional>

namespace connect4::model {

namespace {

using Placings = std::vector<Placing>;

Placing placing_of(const Tournament& tournament, Entrant entrant) {
  Placing placing{entrant};
  for (const Pairing& pairing : tournament.pairings()) {
    const std::optional<Seat> seat = pairing.seat_of(entrant);
    if (!seat || !pairing.is_over) continue;
    ++(!pairing.winner ? placing.results.draws
                       : placing.results.wins[pairing.winner == seat ? 0 : 1]);
  }
  for (const auto& [slot, reached_by] : tournament.bracket()) {
    if (reached_by == entrant && placing.slot == 0) placing.slot = slot;
  }
  placing.is_out = placing.slot != 0 && placing.results.wins[1] > 0;
  return placing;
}

int half_points_among(const Tournament& tournament, Entrant entrant, const Placings& group) {
  int sum = 0;
  for (const Pairing& pairing : tournament.pairings()) {
    const std::optional<Seat> seat = pairing.seat_of(entrant);
    if (seat && std::ranges::count(group, pairing.side(other(*seat)), &Placing::entrant) > 0)
      sum += pairing.half_points(*seat);
  }
  return sum;
}

/// Adds the group to `ranked`, parting it for as long as its own games can.
void rank(const Tournament& tournament, const Placings& group, Placings& ranked) {
  std::map<int, Placings, std::greater<>> levels;
  for (const Placing& placing : group) {
    const int merit = tournament.format() == Format::Knockout
                          ? (placing.is_out ? 0 : most_entrants) - rounds_from(placing.slot)
                          : half_points_among(tournament, placing.entrant, group);
    levels[merit].push_back(placing);
  }
  if (levels.size() > 1) {
    for (const auto& [merit, level] : levels) rank(tournament, level, ranked);
    return;
  }
  const int place = static_cast<int>(ranked.size()) + 1;
  for (const Placing& placing : group) {
    ranked.push_back(placing);
    ranked.back().place = place;
  }
}

}  // namespace

Placings standings_of(const Tournament& tournament) {
  Placings all;
  for (const Entrant entrant : tournament.entrants())
    all.push_back(placing_of(tournament, entrant));
  Placings ranked;
  rank(tournament, all, ranked);
  return ranked;
}

std::vector<Entrant> winners_of(const Tournament& tournament) {
  std::vector<Entrant> winners;
  if (!tournament.is_over()) return winners;
  for (const Placing& placing : standings_of(tournament)) {
    if (placing.place == 1) winners.push_back(placing.entrant);
  }
  return winners;
}

}  // namespace connect4::model
