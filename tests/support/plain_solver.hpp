// What the exact solver is checked against: negamax through the rules themselves.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "connect4/game.hpp"

namespace connect4::testing {

/// The score by alpha-beta with no table and no knowledge of threats; empty if that takes more
/// than `nodes`.
std::optional<int> plain_score(const Position& position, std::int64_t nodes);

/// A random game in which neither side wins or allows a win while it has another choice, so that
/// it gets far. It stops just before the end.
Game careful_game(const Rules& rules, std::uint64_t seed);

struct Scored {
  Position position;
  int score;
};

/// The positions of a careful game, from the last back to the first that takes more than `nodes`.
std::vector<Scored> scored_endings(const Rules& rules, std::uint64_t seed, std::int64_t nodes);

}  // namespace connect4::testing
