// The search for any processor.
#include "engine/solver/search.hpp"

namespace connect4::solver {

Searcher* new_portable_searcher(const Geometry& geometry, const Weights& weights) {
  return new_narrow_searcher<OneLane<std::uint64_t>>(geometry, weights);
}

}  // namespace connect4::solver
