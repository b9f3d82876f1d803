// The search for any processor, and for boards beyond 64 bits: one child at a time.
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

Searcher* new_wide_searcher(const Geometry& geometry, const Weights& weights) {
  return new Search<AnyShape<Bits>, OneLane<Bits>>(geometry, weights);
}

Searcher* new_portable_searcher(const Geometry& geometry, const Weights& weights) {
  return new_narrow_searcher<OneLane<std::uint64_t>>(geometry, weights);
}

}  // namespace connect4::solver
