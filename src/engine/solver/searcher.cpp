#include "engine/solver/searcher.hpp"

#include "engine/solver/one_lane.hpp"

namespace connect4::solver {

Searcher::~Searcher() = default;

std::vector<Instructions> available_instructions() {
  std::vector<Instructions> sets = {Instructions::Portable};
#ifdef __x86_64__
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2")) {
    return sets;
  }
#ifndef CONNECT4_WITHOUT_avx2
  sets.push_back(Instructions::Avx2);
#endif
#ifndef CONNECT4_WITHOUT_avx512
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vpopcntdq")) {
    sets.push_back(Instructions::Avx512);
  }
#endif
#endif
  return sets;
}

Searcher* new_wide_searcher(const Geometry& geometry, const Weights& weights) {
  return new Search<AnyShape<Bits>, OneLane<Bits>>(geometry, weights);
}

Searcher* new_searcher(const Geometry& geometry, const Weights& weights,
                       [[maybe_unused]] Instructions instructions) {
  if (!fits_one_word(geometry)) return new_wide_searcher(geometry, weights);
#if defined(__x86_64__) && !defined(CONNECT4_WITHOUT_avx512)
  if (instructions == Instructions::Avx512) return new_avx512_searcher(geometry, weights);
#endif
#if defined(__x86_64__) && !defined(CONNECT4_WITHOUT_avx2)
  if (instructions == Instructions::Avx2) return new_avx2_searcher(geometry, weights);
#endif
#ifdef CONNECT4_WITHOUT_portable
  // A game built by `make play` has been copied to a lesser processor.
  return new_wide_searcher(geometry, weights);
#else
  return new_portable_searcher(geometry, weights);
#endif
}

}  // namespace connect4::solver
