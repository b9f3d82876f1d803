#include "engine/solver/searcher.hpp"

namespace connect4::solver {

Searcher::~Searcher() = default;

std::vector<Instructions> available_instructions() {
  std::vector<Instructions> sets = {Instructions::Portable};
#ifdef CONNECT4_X86_VECTORS
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2")) {
    return sets;
  }
  sets.push_back(Instructions::Avx2);
  if (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
      __builtin_cpu_supports("avx512vpopcntdq")) {
    sets.push_back(Instructions::Avx512);
  }
#endif
  return sets;
}

Searcher* new_searcher(const Geometry& geometry, const Weights& weights,
                       [[maybe_unused]] Instructions instructions) {
  if (!fits_one_word(geometry)) return new_wide_searcher(geometry, weights);
#ifdef CONNECT4_X86_VECTORS
  if (instructions == Instructions::Avx512) return new_avx512_searcher(geometry, weights);
  if (instructions == Instructions::Avx2) return new_avx2_searcher(geometry, weights);
#endif
  return new_portable_searcher(geometry, weights);
}

}  // namespace connect4::solver
