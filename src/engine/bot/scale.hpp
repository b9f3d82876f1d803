// The calibration: what `make calibrate` measured in Classic on 7x6.
#pragma once

#include <array>

#include "connect4/bot.hpp"

namespace connect4::bot {

/// For each level, about the mean of what the rungs near it imply.
inline constexpr auto level_ratings = std::to_array({800, 1200, 1800, 2180, 2430});

inline constexpr int rung_spacing = 200;
/// The focus that plays at lowest_rating, and at each rung above it.
inline constexpr auto rung_focus =
    std::to_array({-25, 180, 410, 670, 860, 1045, 1240, 1490, 1880, 2250, 2700});
static_assert(lowest_rating.value + rung_spacing * (rung_focus.size() - 1) == highest_rating.value);

constexpr int focus_at(Rating rating) {
  const int rung = (rating.value - lowest_rating.value) / rung_spacing;
  const int above = (rating.value - lowest_rating.value) % rung_spacing;
  if (above == 0) return rung_focus[rung];
  return rung_focus[rung] + (rung_focus[rung + 1] - rung_focus[rung]) * above / rung_spacing;
}

}  // namespace connect4::bot
