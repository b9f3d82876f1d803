// The two clocks: a steady one for waiting, and the calendar for what is saved.
#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>

namespace connect4 {

using Instant = std::chrono::steady_clock::time_point;
using Duration = std::chrono::milliseconds;
using Timestamp = std::chrono::sys_time<Duration>;

inline Timestamp calendar_time() {
  return std::chrono::floor<Duration>(std::chrono::system_clock::now());
}

/// The first of some deadlines, if any is set.
inline std::optional<Instant> earliest(std::initializer_list<std::optional<Instant>> times) {
  std::optional<Instant> first;
  for (const auto& time : times) {
    if (time && (!first || *time < *first)) first = time;
  }
  return first;
}

}  // namespace connect4
