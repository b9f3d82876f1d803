// The search with four children in each instruction.
#ifdef __AVX2__

#include <immintrin.h>

#include "engine/solver/search.hpp"

namespace connect4::solver {
namespace {

struct FourLanes {
  using Cells [[gnu::vector_size(32)]] = std::uint64_t;
  static constexpr int size = 4;
  static constexpr Cells numbers = {0, 1, 2, 3};

  /// Looks up the count of each half byte, and sums the bytes of each lane.
  static Cells count(Cells cells) {
    constexpr std::uint64_t low_halves = 0x0f0f0f0f0f0f0f0f;
    const __m256i counts =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    const __m256i low = _mm256_shuffle_epi8(counts, raw(cells & low_halves));
    const __m256i high = _mm256_shuffle_epi8(counts, raw(cells >> 4 & low_halves));
    return lanes(_mm256_sad_epu8(low + high, __m256i{}));
  }
  static Cells times(Cells counts, int weight) {
    return lanes(_mm256_mul_epi32(raw(counts), _mm256_set1_epi32(weight)));
  }
  static ChildSet nonzero(Cells cells) {
    return _mm256_movemask_pd(reinterpret_cast<__m256d>(cells == 0)) ^ 15;
  }

  static __m256i raw(Cells cells) { return reinterpret_cast<__m256i>(cells); }
  static Cells lanes(__m256i raw) { return reinterpret_cast<Cells>(raw); }
};

}  // namespace

Searcher* new_avx2_searcher(const Geometry& geometry, const Weights& weights) {
  return new_narrow_searcher<FourLanes>(geometry, weights);
}

}  // namespace connect4::solver

#endif
