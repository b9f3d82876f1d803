#include "link/door.hpp"

#include <algorithm>

#include "link/code.hpp"

namespace connect4::link {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_after_wrong_code = 250ms;
constexpr auto time_to_speak = 5s;
constexpr int most_callers_a_user = 12;
constexpr std::size_t most_callers = 240;

}  // namespace

void turn_away(os::Channel& channel, Rejection refusal) {
  channel.send(format_message(refusal));
  channel.close();
}

std::optional<Door> Door::open(const std::string& code) {
  std::optional<os::Listener> listener = os::Listener::open(socket_name(code));
  if (!listener) return std::nullopt;
  return Door(std::move(*listener), code);
}

/// The newcomer always gets a place, at the cost of the same user's oldest call.
void Door::make_room(uid_t user) {
  const auto is_theirs = [user](const Caller& caller) { return caller.channel.user() == user; };
  const bool crowded = std::ranges::count_if(callers_, is_theirs) >= most_callers_a_user;
  if (!crowded && callers_.size() < most_callers) return;
  const auto oldest = crowded ? std::ranges::find_if(callers_, is_theirs) : callers_.begin();
  turn_away(oldest->channel, Rejection::Busy);
  callers_.erase(oldest);
}

void Door::take_callers(Instant now) {
  // A few at a time, so that a flood cannot keep the game from its player.
  for (int taken = 0; taken < most_callers_a_user; ++taken) {
    std::optional<os::Channel> channel = listener_.accept();
    if (!channel) return;
    make_room(channel->user());
    callers_.push_back({std::move(*channel), now + time_to_speak});
  }
}

void Door::listen_to(Caller& caller, Instant now) {
  const std::optional<std::string> line = caller.channel.receive();
  if (!line) {
    if (now >= caller.patience_ends) caller.channel.close();
    return;
  }
  const Message message = parse_message(*line);
  if (const auto* hello = std::get_if<Hello>(&message)) {
    caller.hello = *hello;
  } else {
    turn_away(caller.channel, Rejection::OtherVersion);
  }
}

std::optional<Door::Arrival> Door::admit(Instant now) {
  take_callers(now);
  std::erase_if(next_try_, [now](const auto& entry) { return entry.second <= now; });
  std::optional<Arrival> arrival;
  for (Caller& caller : callers_) {
    if (!caller.hello) listen_to(caller, now);
    if (!caller.hello || arrival || next_try_.contains(caller.channel.user())) continue;
    if (caller.hello->code == code_) {
      arrival = Arrival{std::move(caller.channel), *caller.hello};
    } else {
      next_try_[caller.channel.user()] = now + pause_after_wrong_code;
      turn_away(caller.channel, Rejection::WrongCode);
    }
  }
  std::erase_if(callers_, [](const Caller& caller) { return !caller.channel.is_open(); });
  return arrival;
}

std::vector<int> Door::descriptors() const {
  std::vector<int> all = {listener_.descriptor()};
  for (const Caller& caller : callers_) {
    // Whatever else a caller sends after its hello must not wake us while it waits.
    if (!caller.hello) all.push_back(caller.channel.descriptor());
  }
  return all;
}

std::optional<Instant> Door::deadline() const {
  std::optional<Instant> first;
  for (const Caller& caller : callers_) {
    const auto turn = next_try_.find(caller.channel.user());
    const Instant due = !caller.hello             ? caller.patience_ends
                        : turn != next_try_.end() ? turn->second
                                                  : Instant();
    first = earliest({first, due});
  }
  return first;
}

}  // namespace connect4::link
