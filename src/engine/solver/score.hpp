// Scores, which are always for the player to move: 0 is a draw, and a win is worth more the more
// cells it leaves free.
#pragma once

#include <algorithm>

namespace connect4::solver {

/// The score of winning with the very next disc. A win `n` plies later is win_score(free - n).
constexpr int win_score(int free_cells) {
  return (free_cells + 1) / 2;
}

/// The most discs that can be played before it is settled whether a score reaches `target`: by
/// then the mover has won in time or failed to, or the enemy has.
constexpr int plies_to_settle(int free_cells, int target) {
  return target > 0 ? (free_cells + 1 - 2 * target) | 1 : (free_cells + 2 * target) & ~1;
}

/// What is known of a score; both ends are included.
struct Bounds {
  int lower;
  int upper;

  /// The same knowledge from the other player's side.
  constexpr Bounds operator-() const { return {-upper, -lower}; }
  friend constexpr bool operator==(Bounds, Bounds) = default;
};

inline constexpr Bounds any_score{-1000, 1000};
inline constexpr Bounds sign_only{-1, 1};

constexpr Bounds intersection(Bounds a, Bounds b) {
  return {std::max(a.lower, b.lower), std::min(a.upper, b.upper)};
}

}  // namespace connect4::solver
