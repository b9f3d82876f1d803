#include "club/alarm.hpp"

#include <algorithm>

namespace connect4::club {
namespace {

/// A process that is killed just after its commit wakes nobody.
constexpr Duration longest_sleep{3000};
/// In a crowd the lobby changes all the time, and everyone in it would redraw for each change.
constexpr Duration between_lobbies{500};

}  // namespace

bool Alarm::take() {
  const Instant now = std::chrono::steady_clock::now();
  bool has_changed = false;
  for (const Ring ring : doorbell_.take()) {
    if (ring == Ring::LobbyChanged) {
      lobby_due_ = lobby_seen_ + between_lobbies;
    } else {
      has_changed = true;
    }
  }
  if (lobby_due_ && *lobby_due_ <= now) {
    lobby_due_.reset();
    lobby_seen_ = now;
    return true;
  }
  return has_changed || due_ <= now;
}

void Alarm::set(std::optional<Duration> delay) {
  due_ = std::chrono::steady_clock::now() + std::min(delay.value_or(longest_sleep), longest_sleep);
}

}  // namespace connect4::club
