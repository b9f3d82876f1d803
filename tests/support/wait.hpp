#pragma once

#include <chrono>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

namespace connect4::testing {

/// Returns as soon as the condition holds. Throws, with `describe`'s words, if it never does.
inline void wait_until(const std::function<bool()>& condition,
                       const std::function<std::string()>& describe) {
  // Far longer than anything takes, even under a sanitizer on a busy machine.
  const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > limit)
      throw std::runtime_error("gave up on " + describe());
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace connect4::testing
