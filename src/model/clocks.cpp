#include "model/clocks.hpp"

#include <algorithm>

namespace connect4::model {

using namespace std::chrono_literals;

Clocks Clocks::full(const Terms& terms) {
  const TimeControls controls = terms.controls();
  return {controls, {controls[0].base, controls[1].base}};
}

Duration Clocks::left_after(Seat seat, Duration spent) const {
  return left[index(seat)] - (is_timed(seat) ? std::max(spent, Duration()) : Duration());
}

Duration Clocks::low_time(Seat seat) const {
  // With only a few seconds a move, the warning must not be on all the time.
  return std::min<Duration>(10s, controls[index(seat)].base / 2);
}

Clocks Clocks::after_turn(Seat seat) const {
  const TimeControl& control = controls[index(seat)];
  return with(seat, control.per_turn ? control.base : left[index(seat)] + control.increment);
}

Clocks Clocks::after_untimed_turn(Seat seat) const {
  return controls[index(seat)].per_turn ? after_turn(seat) : *this;
}

Clocks Clocks::after_taking_back(Seat seat) const {
  const Duration time = left[index(seat)];
  // An undo must not lose the game on the spot.
  const Duration least = std::min<Duration>(time, 1s);
  return with(seat, std::max(time - controls[index(seat)].increment, least));
}

Clocks Clocks::wound_up() const {
  Clocks clocks = *this;
  for (const Seat seat : seats) {
    const TimeControl& control = controls[index(seat)];
    if (control.per_turn || left[index(seat)] <= Duration())
      clocks = clocks.with(seat, control.base);
  }
  return clocks;
}

Clocks Clocks::with(Seat seat, Duration time) const {
  Clocks clocks = *this;
  clocks.left[index(seat)] = time;
  return clocks;
}

}  // namespace connect4::model
