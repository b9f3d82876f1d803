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

  bool is_off() const { return base == Duration(); }

  friend bool operator==(const TimeControl&, const TimeControl&) = default;
};

/// By seat. They differ when one player gives odds, and then one may be off.
using TimeControls = std::array<TimeControl, 2>;

inline constexpr int longest_match = 99;

/// What the weaker player is given in every game of a series.
enum class HeadStart : std::uint8_t {
  None,
  Starts,
  Disc,  ///< They start, and with a disc in the centre against one in a corner.
};

struct Terms {
  std::optional<TimeControls> clock;
  int best_of = 0;  ///< 0 for a series without an end.
  bool fair_opening = false;
  HeadStart head_start = HeadStart::None;  ///< It is the starter's.

  /// Whether the terms themselves make a game's first moves.
  bool has_opening() const { return fair_opening || head_start == HeadStart::Disc; }
  /// Both are off if there is no clock.
  TimeControls controls() const { return clock.value_or(TimeControls{}); }
  bool is_timed(Seat seat) const { return !controls()[index(seat)].is_off(); }
  void set_control(Seat seat, const TimeControl& control) {
    TimeControls both = controls();
    both[index(seat)] = control;
    clock = both[0].is_off() && both[1].is_off() ? std::nullopt : std::optional(both);
  }

  friend bool operator==(const Terms&, const Terms&) = default;
};

}  // namespace connect4::model
