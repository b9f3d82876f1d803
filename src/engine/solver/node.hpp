// A position inside the search, and what one step ahead of it looks like.
#pragma once

#include <cstring>

#include "engine/solver/follow_up.hpp"
#include "engine/solver/score.hpp"
#include "engine/solver/shape.hpp"

namespace connect4::solver {
namespace {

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

}  // namespace
}  // namespace connect4::solver
