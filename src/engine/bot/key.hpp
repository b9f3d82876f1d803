// Positions as table keys. No two positions of one game share a key.
#pragma once

#include <cstdint>
#include <tuple>

#include "engine/rules/random.hpp"
#include "engine/rules/state.hpp"

namespace connect4::bot {

struct Key {
  std::uint64_t low = 0;
  std::uint64_t high = 0;
  std::uint32_t rest = 0;

  friend constexpr bool operator==(const Key&, const Key&) = default;
  friend constexpr bool operator<(const Key& a, const Key& b) {
    return std::tie(a.low, a.high, a.rest) < std::tie(b.low, b.high, b.rest);
  }

  constexpr std::uint64_t hash() const {
    return scramble(low + 0x9e3779b97f4a7c15 * (high + rest));
  }
};

/// A stack of n discs is 2^n - 1, so adding one player's discs to it gives each filling of a
/// column a number of its own.
constexpr Key board_key(Bits own, Bits occupied) {
  const Bits sum = own + occupied;
  return {static_cast<std::uint64_t>(sum), static_cast<std::uint64_t>(sum >> 64)};
}

constexpr Key key_of(const State& state) {
  Key key = board_key(state.discs[0], occupied(state));
  // No board reaches the top bit.
  key.high |= std::uint64_t{index(state.to_move)} << 63;
  for (const std::uint8_t byte : {state.step, state.note, state.held[0], state.held[1]}) {
    key.rest = key.rest << 8 | byte;
  }
  return key;
}

}  // namespace connect4::bot
