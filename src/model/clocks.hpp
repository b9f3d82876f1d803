// How the two seats' time is spent and earned. When a clock runs is for its owner to say.
#pragma once

#include "model/terms.hpp"

namespace connect4::model {

/// The time of a seat whose clock is off never changes, and means nothing.
struct Clocks {
  TimeControls controls{};
  std::array<Duration, 2> left{};  ///< By seat.

  static Clocks full(const Terms& terms);

  bool is_timed(Seat seat) const { return !controls[index(seat)].is_off(); }
  /// What the seat has left once it has thought for this long. Below zero, its time is up.
  Duration left_after(Seat seat, Duration spent) const;
  /// From here down, the seat is warned.
  Duration low_time(Seat seat) const;

  /// The seat's turn has passed, with its clock running.
  Clocks after_turn(Seat seat) const;
  /// The same with its clock stopped, as by correspondence, which earns no time.
  Clocks after_untimed_turn(Seat seat) const;
  /// The time spent on a turn that is taken back is gone, and so is the increment that it earned.
  Clocks after_taking_back(Seat seat) const;
  /// For playing on after an undo: a turn has its seconds anew, and a fallen flag is put back.
  Clocks wound_up() const;

  friend bool operator==(const Clocks&, const Clocks&) = default;

 private:
  Clocks with(Seat seat, Duration time) const;
};

}  // namespace connect4::model
