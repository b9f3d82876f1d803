// A position inside the search, and what one step ahead of it looks like.
#pragma once

#include <cstring>

#include "engine/solver/follow_up.hpp"
#include "engine/solver/score.hpp"
#include "engine/solver/shape.hpp"

namespace connect4::solver {
namespace {

/// One bit a column.
using ColumnSet = unsigned;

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

/// Every child of a node, worked out side by side. `Lanes` says how many at a time; it offers
/// the type `Cells`, its `size`, and `count`, `times` and `nonzero`, which act lane by lane.
template <class Shape, class Lanes>
struct Children {
  using Word = typename Shape::Word;
  using Cells = typename Lanes::Cells;
  using Row = PerColumn<Word, Shape::max_columns>;

  static Cells load(const Word& first) {
    Cells cells;
    std::memcpy(&cells, &first, sizeof cells);
    return cells;
  }
  static void save(Word& first, Cells cells) { std::memcpy(&first, &cells, sizeof cells); }

  /// OddFree tells whether the children have an odd number of free cells.
  template <bool OddFree>
  void expand(const Shape& shape, const Node<Word>& node) {
    for (int x = 0; x < shape.width; x += Lanes::size) {
      const Cells move = node.moves & load(shape.columns[x]);
      if (Lanes::size == 1 && Lanes::nonzero(move) == 0) continue;
      const Cells own = node.own | move;
      const Cells occupied = node.occupied | move;
      const Cells made = solver::threats(shape, own, occupied);
      const Cells answers = safe_moves(shape, occupied, made);
      const auto plan = follow_up<OddFree>(shape, own, occupied, made);
      save(threats[x], made);
      save(replies[x], answers);
      save(enemy_lines[x], plan.leader_lines);
      save(sure_lines[x], plan.follower_lines);
      save(unplayed[x], plan.unplayed);
      const ColumnSet lanes = Lanes::nonzero(move);
      playable |= lanes << x;
      unanswerable |= (lanes & ~Lanes::nonzero(answers)) << x;
      secured |= (lanes & ~Lanes::nonzero(plan.flaws)) << x;
    }
  }

  Node<Word> node(const Shape& shape, const Node<Word>& parent, int column) const {
    const Word move = parent.moves & shape.columns[column];
    return {.own = parent.own ^ parent.occupied,
            .occupied = parent.occupied | move,
            .own_threats = parent.enemy_threats & ~move,
            .enemy_threats = threats[column],
            .moves = replies[column],
            .free_cells = parent.free_cells - 1,
            .last_cell = lowest_bit(move)};
  }

  Row threats;      ///< The mover's.
  Row replies;      ///< The enemy's safe moves.
  Row enemy_lines;  ///< Those that following up would not stop.
  Row sure_lines;   ///< Those that following up would give the mover.
  Row unplayed;     ///< See FollowUp.
  ColumnSet playable = 0;
  ColumnSet unanswerable = 0;  ///< These win in three plies.
  ColumnSet secured = 0;       ///< After these, following up works.
};

}  // namespace
}  // namespace connect4::solver
