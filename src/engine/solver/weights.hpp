// What the move ordering looks at, and how much each thing counts.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/geometry.hpp"

namespace connect4::solver {

enum Feature : std::uint8_t {
  UpperThreats,   ///< Threats on the rows that a follower gets, not above an enemy threat.
  LowerThreats,   ///< The same on the other rows.
  StackedThreat,  ///< There is a threat right above another.
  NearThreat,     ///< There is a threat right above a landing cell.
  SpoiltThreat,   ///< The move lets the enemy block an old threat.
  Forcing,        ///< The enemy has to block.
  Replies,        ///< The enemy's safe replies.
  EnemyLines,     ///< The enemy's lines that following up would not stop.
  LinesBlocked,   ///< The enemy's open lines through the cell.
  LinesExtended,  ///< Open lines through the cell that the mover has begun.
  PairsBlocked,   ///< The enemy's half-made lines through the cell, if they are long ones.
  FeatureCount,
};

inline constexpr int placement_columns = 4;
inline constexpr int placement_rows = 6;

/// Cells go by their distance from the centre column and their row. On larger boards the outer
/// columns share weights, and the higher rows repeat the top two.
constexpr int placement(int from_centre, int row) {
  const int x = from_centre < placement_columns ? from_centre : placement_columns - 1;
  const int y = row < placement_rows ? row : placement_rows - 2 + row % 2;
  return x * placement_rows + y;
}

using FeatureWeights = std::array<int, FeatureCount>;

struct SideWeights {
  /// For a player who has only to hold out, and for one who has to win.
  std::array<FeatureWeights, 2> features;
  std::array<int, placement_columns * placement_rows> cells;
};

/// For a player facing an even number of free cells, and an odd one.
using Weights = std::array<SideWeights, 2>;

/// Fitted by src/tools/tune.cpp to make searches of boards like this one small.
const Weights& fitted_weights(const Geometry& geometry);

}  // namespace connect4::solver
