// All that can wake a session, as one descriptor: its doorbell, and one timer.
#pragma once

#include "club/attendance.hpp"
#include "os/watch.hpp"

namespace connect4::club {

class Alarm {
 public:
  explicit Alarm(const Doorbell& doorbell);

  int descriptor() const { return watch_.descriptor(); }

  enum class Cause : std::uint8_t {
    None,
    Change,
    Silence,  ///< A change was announced and never confirmed: its maker was stopped or killed.
  };

  /// Why it has gone off, if it has.
  Cause take();
  /// Has it go off after this long, in place of the last such time.
  void set(std::optional<Duration> delay);

 private:
  void arm() const;

  const Doorbell& doorbell_;
  os::Watch watch_;
  int unconfirmed_ = 0;
  Instant lobby_seen_{};
  std::optional<Instant> doubt_;
  std::optional<Instant> lobby_due_;
  std::optional<Instant> due_;
};

}  // namespace connect4::club
