#pragma once

#include <vector>

#include "connect4/coach.hpp"
#include "store/record.hpp"

namespace connect4::ui {

/// Who stood to win after each move; nobody for a draw.
inline std::vector<std::optional<model::Seat>> leaders(const Review& review,
                                                       const model::Lineup& lineup) {
  std::vector<std::optional<model::Seat>> result;
  for (const ReviewedMove& reviewed : review) {
    const Standing standing = prospect_of(reviewed.move, reviewed.analysis).standing;
    const model::Seat mover = lineup.colour_of(reviewed.player);
    result.push_back(standing == Standing::Draw
                         ? std::nullopt
                         : std::optional(standing == Standing::Win ? mover : other(mover)));
  }
  return result;
}

}  // namespace connect4::ui
