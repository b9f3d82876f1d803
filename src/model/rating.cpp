#include "model/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace connect4::model {

Skill after_game(Skill own, Skill opponent, double points) {
  // People go on improving, so a rating never sets altogether.
  constexpr double least_deviation = 60;
  constexpr double scale = std::numbers::ln10 / 400;
  const double doubt = scale * opponent.deviation / std::numbers::pi;
  const double slope = scale / std::sqrt(1 + 3 * doubt * doubt);
  const double expected = 1 / (1 + std::exp(slope * (opponent.rating - own.rating)));
  const double precision =
      1 / (own.deviation * own.deviation) + slope * slope * expected * (1 - expected);
  return {own.rating + slope * (points - expected) / precision,
          std::max(least_deviation, 1 / std::sqrt(precision))};
}

}  // namespace connect4::model
