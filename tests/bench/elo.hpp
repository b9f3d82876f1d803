// From results to ratings.
#pragma once

#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace connect4::ladder {

/// Two players, the games wanted between them, and the first one's results so far.
struct Pairing {
  std::string challenger;
  std::string holder;
  int wanted = 0;
  int wins = 0;
  int draws = 0;
  int losses = 0;

  int games() const { return wins + draws + losses; }
  double points() const { return wins + draws / 2.0; }
  double share() const { return points() / games(); }
};

/// The lead in rating that scores this share of the points.
inline double lead_for(double share) {
  return 400 * std::log10(share / (1 - share));
}

inline double share_for(double lead) {
  return 1 / (1 + std::pow(10, -lead / 400));
}

using Ratings = std::map<std::string, double>;

/// The ratings that make the results likeliest (Bradley and Terry's model), with `easy` at 800.
/// Each pairing counts one more draw, so that a clean sweep gives a finite lead.
inline Ratings fit(const std::vector<Pairing>& pairings) {
  constexpr int rounds = 5000;
  Ratings ratings;
  for (int round = 0; round < rounds; ++round) {
    std::map<std::string, double> scored;
    std::map<std::string, double> expected;
    for (const Pairing& pairing : pairings) {
      if (pairing.games() == 0) continue;
      const double games = pairing.games() + 1;
      const double share = share_for(ratings[pairing.challenger] - ratings[pairing.holder]);
      scored[pairing.challenger] += pairing.points() + 0.5;
      scored[pairing.holder] += games - pairing.points() - 0.5;
      expected[pairing.challenger] += games * share;
      expected[pairing.holder] += games * (1 - share);
    }
    for (auto& [name, rating] : ratings) rating += 300 * std::log10(scored[name] / expected[name]);
  }
  const double shift = 800 - ratings["easy"];
  for (auto& [name, rating] : ratings) rating += shift;
  return ratings;
}

}  // namespace connect4::ladder
