// A seeded generator that gives the same numbers on every platform, as <random>'s
// distributions do not. The algorithm is SplitMix64 (Steele, Lea and Flood).
#pragma once

#include <cstdint>
#include <iterator>

namespace connect4 {

/// Scatters the bits of a number; no two inputs give the same output.
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }

  /// A number from 0 to bound - 1.
  constexpr int below(int bound) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  template <class Range>
  constexpr auto pick(const Range& items) {
    return std::begin(items)[below(static_cast<int>(std::size(items)))];
  }

 private:
  std::uint64_t state_;
};

}  // namespace connect4
