// A position inside the search, and what one step ahead of it looks like.
#pragma once

#include <cstring>

#include "engine/rules/geometry.hpp"
#include "engine/solver/patterns.hpp"
#include "engine/solver/searcher.hpp"

namespace connect4::solver {
namespace {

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

/// One bit for each child of a node.
using ChildSet = unsigned;

/// The player to move has no immediate win, and has at least one safe move.
template <class Word>
struct Node {
  Word own;
  Word occupied;
  Word own_threats;
  Word enemy_threats;
  Word moves;  ///< The safe ones.
  int free_cells;
  int last_cell;  ///< The bit number of the disc played last.
};

/// Every child of a node, worked out side by side. `Lanes` says how many at a time; it offers the
/// type `Cells`, its `size`, the lanes' `numbers`, and `count`, `times` and `nonzero`, which act
/// lane by lane. Only safe moves take a lane, so on any board four lanes mostly hold them all.
template <class Shape, class Lanes>
struct Children {
  using Word = typename Shape::Word;
  using Cells = typename Lanes::Cells;
  /// A word for each child, padded to fill whole vectors.
  struct alignas(sizeof(Cells)) Row
      : std::array<Word, (max_side + Lanes::size - 1) / Lanes::size * Lanes::size> {};

  static Cells load(const Word& first) {
    Cells cells;
    std::memcpy(&cells, &first, sizeof cells);
    return cells;
  }
  static void save(Word& first, Cells cells) { std::memcpy(&first, &cells, sizeof cells); }

  /// Takes the lowest cells out of `rest`, one for each lane.
  static Cells deal(Word& rest) {
    Cells hands = Cells{} | rest;
#pragma GCC unroll 8
    for (Word lane = 0; lane < Lanes::size; ++lane) {
      // Adding all ones, which is what a true comparison gives, subtracts 1.
      if constexpr (Lanes::size > 1)
        hands &= hands + reinterpret_cast<Cells>(Lanes::numbers > lane);
      rest &= rest - 1;
    }
    return hands & -hands;
  }

  /// OddFree tells whether the children have an odd number of free cells.
  template <bool OddFree>
  void expand(const Shape& shape, const Node<Word>& node) {
    Word rest = node.moves;
    int i = 0;
    do {
      const Cells move = deal(rest);
      const Cells own = node.own | move;
      const Cells occupied = node.occupied | move;
      const Cells made = solver::threats(shape, own, occupied);
      const Cells answers = safe_moves(shape, occupied, made);
      const auto plan = follow_up<OddFree>(shape, own, occupied, made);
      save(moves[i], move);
      save(threats[i], made);
      save(replies[i], answers);
      save(enemy_lines[i], plan.leader_lines);
      save(sure_lines[i], plan.follower_lines);
      save(unplayed[i], plan.unplayed);
      const ChildSet lanes = Lanes::nonzero(move);
      unanswerable |= (lanes & ~Lanes::nonzero(answers)) << i;
      secured |= (lanes & ~Lanes::nonzero(plan.leader_lines)) << i;
      size += __builtin_ctz(~lanes);
      i += Lanes::size;
    } while (rest != 0);
  }

  Node<Word> node(const Node<Word>& parent, int i) const {
    return {.own = parent.own ^ parent.occupied,
            .occupied = parent.occupied | moves[i],
            .own_threats = parent.enemy_threats & ~moves[i],
            .enemy_threats = threats[i],
            .moves = replies[i],
            .free_cells = parent.free_cells - 1,
            .last_cell = lowest_bit(moves[i])};
  }

  Row moves;        ///< The cell played, from left to right.
  Row threats;      ///< The mover's.
  Row replies;      ///< The enemy's safe moves.
  Row enemy_lines;  ///< Those that following up would not stop.
  Row sure_lines;   ///< Those that following up would give the mover.
  Row unplayed;     ///< See FollowUp.
  int size = 0;
  ChildSet unanswerable = 0;  ///< These win in three plies.
  ChildSet secured = 0;       ///< After these, following up works.
};

/// Plain negamax over the safe moves, with the result of Search::search, for the last few plies:
/// there, ordering and tables cost more than they save. `Attacks` tells if the target is a win.
template <bool Attacks, class Shape, class Lanes, class Word = typename Shape::Word>
[[gnu::flatten, gnu::noinline]] int skim(const Shape& shape, Word own, Word occupied, Word moves,
                                         int free_cells, int target) {
  using Brood = Children<Shape, Lanes>;
  if (free_cells <= 2) return 0;
  typename Brood::Row filled;
  typename Brood::Row replies;
  int size = 0;
  do {
    const auto move = Brood::deal(moves);
    const auto made = threats(shape, own | move, occupied | move);
    const auto answers = safe_moves(shape, occupied | move, made);
    const ChildSet lanes = Lanes::nonzero(move);
    if ((lanes & ~Lanes::nonzero(answers)) != 0) return win_score(free_cells - 2);
    Brood::save(filled[size], occupied | move);
    Brood::save(replies[size], answers);
    size += __builtin_ctz(~lanes);
  } while (moves != 0);
  if (const int most = win_score(free_cells - 4); Attacks && most < target) return most;
  int best = any_score.lower;
  for (int i = 0; i < size && best < target; ++i) {
    best = std::max(best, -skim<!Attacks, Shape, Lanes>(shape, own ^ occupied, filled[i],
                                                        replies[i], free_cells - 1, 1 - target));
  }
  return best;
}

}  // namespace
}  // namespace connect4::solver
