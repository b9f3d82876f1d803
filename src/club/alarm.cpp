#include "club/alarm.hpp"

#include <algorithm>

namespace connect4::club {
namespace {

constexpr Duration time_to_confirm{300};
/// In a crowd the lobby changes all the time, and everyone in it would redraw for each change.
constexpr Duration between_lobbies{500};

}  // namespace

Alarm::Alarm(const Doorbell& doorbell) : doorbell_(doorbell) {
  arm();
  watch_.add(doorbell_.descriptor());
}

Alarm::Cause Alarm::take() {
  const Instant now = std::chrono::steady_clock::now();
  Cause cause = Cause::None;
  for (const Ring ring : doorbell_.take()) {
    if (ring == Ring::Coming) {
      ++unconfirmed_;
      doubt_ = now + time_to_confirm;
    } else if (ring == Ring::LobbyChanged) {
      lobby_due_ = lobby_seen_ + between_lobbies;
    } else {
      if (ring == Ring::Done) unconfirmed_ = std::max(0, unconfirmed_ - 1);
      cause = Cause::Change;
    }
  }
  if (unconfirmed_ == 0) doubt_.reset();
  const auto has_come = [now](std::optional<Instant>& time) {
    return time && *time <= now && std::exchange(time, std::nullopt);
  };
  if (has_come(due_)) cause = Cause::Change;
  if (has_come(lobby_due_)) {
    lobby_seen_ = now;
    cause = Cause::Change;
  }
  if (has_come(doubt_)) {
    unconfirmed_ = 0;
    cause = Cause::Silence;
  }
  arm();
  return cause;
}

void Alarm::set(std::optional<Duration> delay) {
  due_ = delay ? std::optional(std::chrono::steady_clock::now() + *delay) : std::nullopt;
  arm();
}

void Alarm::arm() const {
  watch_.wake_at(earliest({doubt_, lobby_due_, due_}));
}

}  // namespace connect4::club
