#include "cli/performance.hpp"

#include <cmath>
#include <numbers>

namespace connect4::cli {
namespace {

constexpr double elo_slope = std::numbers::ln10 / 400;
/// A belief that weighs less than a game, and keeps the rating finite when every game goes one way.
constexpr double prior_rating = 1200;
constexpr double prior_deviation = 1000;

double expected_points(double rating, Rating opponent) {
  return 1 / (1 + std::exp(elo_slope * (opponent.value - rating)));
}

}  // namespace

Rating Performance::rating() const {
  double low = -10'000;
  double high = 10'000;
  while (high - low > 0.1) {
    const double middle = (low + high) / 2;
    double rise = (prior_rating - middle) / (prior_deviation * prior_deviation);
    for (const auto& [opponent, score] : scores_)
      rise += elo_slope * (score.wins[0] + score.draws / 2.0 -
                           score.games() * expected_points(middle, opponent));
    (rise > 0 ? low : high) = middle;
  }
  return {static_cast<int>(std::lround(low))};
}

int Performance::margin() const {
  const int found = rating().value;
  double information = 1 / (prior_deviation * prior_deviation);
  for (const auto& [opponent, score] : scores_) {
    const double expected = expected_points(found, opponent);
    information += elo_slope * elo_slope * score.games() * expected * (1 - expected);
  }
  return static_cast<int>(std::lround(1.96 / std::sqrt(information)));
}

}  // namespace connect4::cli
