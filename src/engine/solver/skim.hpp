// The last few plies of a question, where ordering and tables would cost more than they save.
#pragma once

#include "engine/solver/node.hpp"

namespace connect4::solver {
namespace {

/// Plain negamax over the safe moves, with the result of Search::search. `Attacks` tells whether
/// the target is a win.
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
