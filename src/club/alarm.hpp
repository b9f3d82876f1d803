// When a visit must read the club again: its pipe has been written to, or a time has come.
#pragma once

#include "club/attendance.hpp"

namespace connect4::club {

class Alarm {
 public:
  explicit Alarm(const Doorbell& doorbell) : doorbell_(doorbell) {}

  /// When it goes off, if nothing is written to the pipe before.
  Instant deadline() const { return *earliest({due_, lobby_due_}); }
  /// Says whether it has gone off. The caller then reads the club, and sets it again.
  bool take();
  /// Has it go off after this long, or within a few seconds if that is sooner.
  void set(std::optional<Duration> delay);

 private:
  const Doorbell& doorbell_;
  Instant due_{};
  Instant lobby_seen_{};
  std::optional<Instant> lobby_due_;
};

}  // namespace connect4::club
