#pragma once

#include <algorithm>

#include "ui/event.hpp"

namespace connect4::terminal {

inline Instant now() {
  return std::chrono::steady_clock::now();
}

/// For poll(): the milliseconds to the earliest of the times, or -1 if there is none.
inline int timeout_until(std::initializer_list<std::optional<Instant>> times) {
  const std::optional<Instant> first = earliest(times);
  if (!first) return -1;
  return static_cast<int>(
      std::max<long long>(0, std::chrono::ceil<Duration>(*first - now()).count()));
}

}  // namespace connect4::terminal
