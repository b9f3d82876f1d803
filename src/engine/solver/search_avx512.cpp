// The search with eight children in each instruction.
#ifdef __AVX512VPOPCNTDQ__

#include <immintrin.h>

#include "engine/solver/search.hpp"

namespace connect4::solver {
namespace {

struct EightLanes {
  using Cells [[gnu::vector_size(64)]] = std::uint64_t;
  static constexpr int size = 8;
  static constexpr Cells numbers = {0, 1, 2, 3, 4, 5, 6, 7};

  static Cells count(Cells cells) { return lanes(_mm512_popcnt_epi64(raw(cells))); }
  static Cells times(Cells counts, int weight) {
    // With every lane selected. The plain form draws a false warning from GCC 12's own header.
    return lanes(_mm512_maskz_mul_epi32(0xff, raw(counts), _mm512_set1_epi32(weight)));
  }
  static ChildSet nonzero(Cells cells) { return _mm512_test_epi64_mask(raw(cells), raw(cells)); }

  static __m512i raw(Cells cells) { return reinterpret_cast<__m512i>(cells); }
  static Cells lanes(__m512i raw) { return reinterpret_cast<Cells>(raw); }
};

}  // namespace

Searcher* new_avx512_searcher(const Geometry& geometry, const Weights& weights) {
  return new_narrow_searcher<EightLanes>(geometry, weights);
}

}  // namespace connect4::solver

#endif
