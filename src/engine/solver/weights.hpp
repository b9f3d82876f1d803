// What the move ordering looks at, and how much each thing counts.
#pragma once

#include <array>
#include <cstdint>

namespace connect4::solver {

enum Feature : std::uint8_t {
  UpperThreats,    ///< Threats on the rows that a follower gets, not above an enemy threat.
  LowerThreats,    ///< The same on the other rows.
  StackedThreats,  ///< Threats right above another.
  NearThreats,     ///< Threats right above a landing cell.
  SpoiltThreat,    ///< The move lets the enemy block an old threat.
  Replies,         ///< The enemy's safe replies.
  EnemyLines,      ///< The enemy's lines that following up would not stop.
  LinesBlocked,    ///< The enemy's open lines through the cell.
  LinesExtended,   ///< Open lines through the cell that the mover has begun.
  FollowsUp,       ///< The move is on top of the last one.
  Placement,       ///< From here on, the cell itself: see placement().
};

inline constexpr int placement_columns = 4;
inline constexpr int placement_rows = 6;
inline constexpr int feature_count = Placement + placement_columns * placement_rows;

/// Cells go by their distance from the centre column and their row. On larger boards the outer
/// columns share weights, and the higher rows repeat the top two.
constexpr int placement(int from_centre, int row) {
  const int x = from_centre < placement_columns ? from_centre : placement_columns - 1;
  const int y = row < placement_rows ? row : placement_rows - 2 + row % 2;
  return Placement + x * placement_rows + y;
}

using FeatureWeights = std::array<int, feature_count>;
/// For a player facing an even number of free cells, and an odd one.
using Weights = std::array<FeatureWeights, 2>;

/// Fitted by src/tools/tune.cpp to make searches of random 7x6 positions small.
// clang-format off
inline constexpr Weights fitted_weights = {{
    {1161, 792, 354, 667, -788, -351, -82, 137, 286, 28,
     242, 457, 457, 16, -29, 454,
     163, 322, 68, 85, -153, 116,
     142, 104, 317, 83, 108, 223,
     101, -330, 44, -33, 10, 188},
    {1135, 488, 504, 388, -759, -310, -136, 168, 222, -52,
     183, 367, 100, 250, 268, 7,
     191, 344, 294, 270, -225, 215,
     58, -22, 51, 236, -105, 71,
     -311, -32, -105, 183, -63, 170},
}};
// clang-format on

}  // namespace connect4::solver
