// What a player can secure without search, just by answering every move (Allis's claimeven,
// baseinverse, aftereven and odd threat).
//
// The player who has just moved, the follower, pairs off the free cells, and takes the other cell
// of whichever pair the leader plays in:
//
//    F F F F      Within a column the leader gets the lower cell of each pair (L) and the
//    L L L L      follower the upper (F). Columns with an odd number of free cells have one left
//    F ? F ?      over at the bottom. Those pair with each other, so the leader may get any (?).
//    L x L o
//
// If the leader has no line in the cells that this leaves, the follower cannot lose.
#pragma once

#include "engine/rules/geometry.hpp"
#include "engine/solver/patterns.hpp"

namespace connect4::solver {
namespace {

template <class Cells>
struct FollowUp {
  Cells leader_lines;    ///< The first cells of the lines that the leader could still make.
  Cells follower_lines;  ///< The same for the lines that the follower is sure of.
  Cells unplayed;        ///< The cells from each of the follower's sure threats upwards.
};

/// With an odd number of free cells the pairing needs a threat on a leader's row. Its column then
/// ends at the threat, and is paired downwards from there. This gives that column, if any.
/// Without one the follower can claim no cell.
template <class Shape, class Cells>
constexpr Cells odd_threat_column(const Shape& shape, Cells waiting_threats) {
  const Cells odd = waiting_threats & ~shape.upper_rows;
  // Only in the column of the chosen threat does the borrow stop short of the top row.
  const Cells top = (((odd & -odd) | shape.top) - shape.bottom) & shape.top;
  return (top << 1) - (top >> (shape.height - 1));
}

template <bool OddFree, class Shape, class Cells>
constexpr FollowUp<Cells> follow_up(const Shape& shape, Cells follower, Cells occupied,
                                    Cells follower_threats) {
  const Cells free = shape.board & ~occupied;
  const Cells raised = free & ~landing_cells(shape, occupied);
  const Cells turned = OddFree ? odd_threat_column(shape, follower_threats & raised) : Cells{};
  Cells claimed = raised & (shape.upper_rows ^ turned);
  if (OddFree) claimed = turned != 0 ? claimed : Cells{};
  const Cells sure_threats = follower_threats & claimed;
  const Cells in_play = up_to_lowest(shape, sure_threats);
  const Cells leader = (occupied ^ follower) | (free & ~claimed & in_play);

  FollowUp<Cells> plan{.leader_lines = lines_within(shape, leader, upright),
                       .unplayed = (shape.board & ~in_play) | (sure_threats & in_play)};
  // With no pairs to keep to, the follower is free to block any upright line.
  if (OddFree) plan.leader_lines = turned != 0 ? plan.leader_lines : Cells{};
#pragma GCC unroll 3
  for (const Direction direction : slants) {
    const Cells sure = lines_within(shape, follower | claimed, direction);
    plan.follower_lines |= sure;
    // A line straight above one of the follower's would be finished too late.
    plan.leader_lines |= lines_within(shape, leader, direction) & up_to_lowest(shape, sure);
  }
  return plan;
}

/// The least that a plan that leaves the leader no line scores for the follower. At best the leader
/// fills every other pair before playing under a threat, which leaves free all but one of the
/// unplayed cells, and the cell under every other threat.
template <class Shape, class Word>
constexpr int follow_up_score(const Shape& shape, Word follower_lines, Word unplayed) {
  if (unplayed == 0) return follower_lines != 0 ? 1 : 0;
  const Word tops = unplayed & shape.top;
  return (count(unplayed) + count(tops)) / 2;
}

}  // namespace
}  // namespace connect4::solver
