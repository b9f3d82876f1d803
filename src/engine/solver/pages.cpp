#include "engine/solver/pages.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <memory>

#include "connect4/error.hpp"

namespace connect4::solver {
namespace {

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
