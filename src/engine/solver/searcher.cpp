#include "engine/solver/searcher.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <bit>
#include <memory>

#include "connect4/error.hpp"
#include "engine/solver/search.hpp"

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

namespace {

// clang-format off
/// Fitted on 7x6.
constexpr Weights even_height_weights = {{
    {{{{1161, 792, 354, 667, -788, 0, -351, -82, 137, 286, 0},
       {1161, 792, 354, 667, -788, 0, -351, -82, 137, 286, 0}}},
     {242, 457, 457, 16, -29, 454,
      163, 322, 68, 85, -153, 116,
      142, 104, 317, 83, 108, 223,
      101, -330, 44, -33, 10, 188}},
    {{{{1135, 488, 504, 388, -759, 0, -310, -136, 168, 222, 0},
       {1135, 488, 504, 388, -759, 0, -310, -136, 168, 222, 0}}},
     {183, 367, 100, 250, 268, 7,
      191, 344, 294, 270, -225, 215,
      58, -22, 51, 236, -105, 71,
      -311, -32, -105, 183, -63, 170}},
}};

/// Fitted on 9x5 and 8x7. With an odd number of rows, following up gives the other rows.
constexpr Weights odd_height_weights = {{
    {{{{1161, 1206, 786, 850, -838, 380, -309, -58, 190, 172, 0},
       {939, 890, 710, 612, -1726, -254, -336, -36, 68, 230, 0}}},
     {283, 403, 459, 122, 93, 284,
      296, 261, 283, 76, -47, 93,
      177, 110, 195, -54, -58, 210,
      49, -351, 61, -110, 125, 150}},
    {{{{976, 1137, 32, 456, -658, -179, -377, -46, 110, 161, 0},
       {1196, 1010, 951, 572, -1094, -180, -304, -59, 91, 206, 0}}},
     {154, 334, -184, 120, 360, -96,
      211, 398, 147, 420, -136, 165,
      67, 44, -161, 19, 18, 71,
      -241, -43, -110, 71, -153, -152}},
}};

/// Fitted on Five-in-a-Row.
constexpr Weights long_line_weights = {{
    {{{{1103, 987, 385, 624, -935, 187, -378, -109, 231, 278, 109},
       {1300, 628, 616, 820, -1120, -192, -407, -91, 105, 245, 134}}},
     {216, 497, 550, 151, 7, 387,
      203, 312, 219, -3, -224, 164,
      2, -17, 349, 81, -12, 194,
      -15, -455, 146, 35, -25, 76}},
    {{{{1159, 450, 541, 432, -925, 25, -305, -176, 200, 142, 121},
       {1064, 597, 752, 567, -579, 58, -242, -251, 68, 182, -6}}},
     {129, 268, 91, 206, 314, -11,
      216, 213, 236, 411, -329, 215,
      37, -7, 70, 368, -249, 10,
      -240, 110, -87, 310, -9, 133}},
}};
// clang-format on

/// Room to move the start up to the boundary of a huge page.
constexpr std::size_t slack = Pages::min_bytes;

/// The system may promise more than it has, and kill the process that takes it at its word.
std::size_t usable_memory() {
  const auto pages = static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES));
  return pages / 4 * 3 * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void* map(std::size_t bytes) {
  void* start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return start == MAP_FAILED ? nullptr : start;  // NOLINT(performance-no-int-to-ptr)
}

/// A table that took the last of a limited allowance would starve the rest of the program.
bool leaves_room(std::size_t bytes) {
  const std::size_t needed = bytes + (std::size_t{32} << 20);
  void* trial = map(needed);
  return trial != nullptr && munmap(trial, needed) == 0;
}

}  // namespace

const Weights& fitted_weights(const Geometry& geometry) {
  if (geometry.connect() > 4) return long_line_weights;
  return geometry.height() % 2 == 0 ? even_height_weights : odd_height_weights;
}

Pages::Pages(std::size_t bytes)
    : size_(std::bit_floor(std::max(std::min(bytes, usable_memory()), min_bytes))) {
  while (size_ > min_bytes && !leaves_room(size_ + slack)) size_ /= 2;
  mapping_ = map(size_ + slack);
  if (mapping_ == nullptr) throw Error("not enough memory for the solver's table");
  data_ = mapping_;
  std::size_t room = size_ + slack;
  std::align(min_bytes, size_, data_, room);
#ifdef MADV_HUGEPAGE
  // Probes land anywhere, so with small pages nearly every one would miss the TLB too.
  madvise(data_, size_, MADV_HUGEPAGE);
#endif
}

Pages::~Pages() {
  munmap(mapping_, size_ + slack);
}

}  // namespace connect4::solver
