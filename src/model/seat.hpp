// The two sides of a series, and the score between them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace connect4::model {

/// A seat keeps its name, colour and score through a series, while the seats take turns to be
/// the first player. The bot always sits in seat two.
enum class Seat : std::uint8_t { One, Two };

inline constexpr std::array seats = {Seat::One, Seat::Two};

constexpr Seat other(Seat seat) {
  return seat == Seat::One ? Seat::Two : Seat::One;
}

constexpr std::size_t index(Seat seat) {
  return static_cast<std::size_t>(seat);
}

struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  int games() const { return wins[0] + wins[1] + draws; }
  /// Counts a finished game; no winner is a draw.
  void add(std::optional<Seat> winner) { ++(winner ? wins[index(*winner)] : draws); }

  friend bool operator==(const Score&, const Score&) = default;
};

}  // namespace connect4::model
