// The lanes of a search that takes one child at a time.
#pragma once

#include "engine/solver/search.hpp"

namespace connect4::solver {
namespace {

template <class Word>
struct OneLane {
  using Cells = Word;
  static constexpr int size = 1;

  static Cells count(Cells cells) { return connect4::count(cells); }
  static Cells times(Cells counts, int weight) { return counts * static_cast<Cells>(weight); }
  static ChildSet nonzero(Cells cells) { return cells != 0 ? 1 : 0; }
};

}  // namespace
}  // namespace connect4::solver
