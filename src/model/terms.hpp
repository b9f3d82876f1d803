// What two players agree on before a match, besides the rules.
#pragma once

#include "model/seat.hpp"
#include "os/time.hpp"

namespace connect4::model {

/// One seat's time: "2+3" is two minutes and three seconds a turn, "15s" fifteen for every turn.
struct TimeControl {
  Duration base{};
  Duration increment{};
  bool per_turn = false;  ///< The clock goes back to `base` after each turn.

  /// What is on the clock once a turn has been made with `left` to spare.
  Duration after_turn(Duration left) const { return per_turn ? base : left + increment; }

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// By seat. They differ when one player gives odds.
using TimeControls = std::array<TimeControl, 2>;

inline constexpr int longest_match = 99;

struct Terms {
  std::optional<TimeControls> clock;
  int best_of = 0;  ///< 0 for a series without an end.
  bool fair_opening = false;

  /// Whether the match is over: its games are played, or one seat cannot be caught.
  bool is_decided(const Score& score) const {
    const int lead = score.wins[0] - score.wins[1];
    const int left = best_of - score.games();
    return best_of > 0 && (left <= 0 || lead > left || -lead > left);
  }

  friend bool operator==(const Terms&, const Terms&) = default;
};

}  // namespace connect4::model
