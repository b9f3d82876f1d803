#include "link/link.hpp"

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>
#include <utility>

namespace connect4::link {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_between_calls = 500ms;
constexpr auto time_to_answer = 5s;
constexpr auto time_to_log_in = 30s;
/// An sshd may shut out an address that fails to log in more often.
constexpr auto longest_pause = 8s;
constexpr auto pause_after_wrong_code = 250ms;
constexpr auto time_to_speak = 5s;
constexpr int most_callers_a_user = 12;
constexpr std::size_t most_callers = 240;

std::string refusal_words_for(const Message& message) {
  if (const auto* foreign = std::get_if<Foreign>(&message)) {
    return foreign->is_older ? "the host runs an older connect4, and must upgrade"
                             : "the host runs a newer connect4; upgrade yours to join";
  }
  const auto* refusal = std::get_if<Rejection>(&message);
  switch (refusal != nullptr ? *refusal : Rejection::OtherVersion) {
    case Rejection::WrongCode: return "that is not the right code";
    case Rejection::SeatTaken: return "that game already has two players";
    case Rejection::Busy: return "the host is busy; try again";
    case Rejection::Nobody: return "nobody is hosting a game with that code";
    case Rejection::OtherVersion: break;
  }
  return "what answered is not a game of connect4";
}

/// Says why, and hangs up.
void turn_away(os::Channel& channel, Rejection refusal) {
  channel.send(format_message(refusal));
  channel.close();
}

void listen_to(Door::Caller& caller, Instant now) {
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

}  // namespace

std::optional<os::Channel> reach_host(const std::string& code, std::optional<uid_t> user) {
  std::optional<os::Channel> host = os::Channel::connect(socket_name(code));
  if (host && user.value_or(host->user()) != host->user()) host.reset();
  return host;
}

Connection::Connection(model::Link link, std::string name, std::string identity,
                       std::unique_ptr<Tunnel> tunnel)
    : link_(std::move(link)),
      name_(std::move(name)),
      identity_(std::move(identity)),
      tunnel_(std::move(tunnel)) {
  if (tunnel_ && tunnel_->destination() != link_.destination) tunnel_.reset();
  if (!link_.destination.empty()) check_destination(link_.destination);
  if (!link_.hosting) return;
  door_.emplace(link_.code, identity_);
  link_.code = door_->code();
}

void Connection::send(const Message& message) {
  if (peer_) peer_->send(format_message(message));
}

void Connection::drop(Instant now, std::string trouble) {
  peer_.reset();
  tunnel_.reset();
  greeted_ = false;
  guest_timer_ = now + pause_between_calls;
  trouble_ = std::move(trouble);
  if (link_.destination.empty()) return;
  outage_ = trouble_;
  guest_timer_ = now + std::min<Duration>(pause_between_calls * ++failed_calls_, longest_pause);
}

/// Once taken, the seat belongs to that person, even while they are away. Their new login takes it
/// from the old one, which may be hanging on a dead connection.
bool Connection::may_sit(uid_t user, const Hello& hello) const {
  if (link_.friend_user.value_or(user) != user) return false;
  if (!link_.friend_visitor.empty() && link_.friend_visitor != hello.identity) return false;
  return !peer_ || (!hello.is_redial && hello.identity == peers_identity_);
}

std::optional<Message> Connection::answer_door(Instant now) {
  std::optional<Door::Caller> arrival = door_->admit(now);
  if (!arrival) return std::nullopt;
  const Hello& hello = *arrival->hello;
  if (hello.version != protocol_version) {
    turn_away(arrival->channel, Rejection::OtherVersion);
    // Their program may call again twice a second.
    if (std::exchange(has_met_foreigner_, true)) return std::nullopt;
    return Foreign{hello.version < protocol_version};
  }
  if (!may_sit(arrival->channel.user(), hello)) {
    turn_away(arrival->channel, Rejection::SeatTaken);
    return std::nullopt;
  }
  if (peer_) turn_away(*peer_, Rejection::SeatTaken);
  link_.friend_user = arrival->channel.user();
  if (is_key_identity(hello.identity)) link_.friend_visitor = hello.identity;
  peer_ = std::move(arrival->channel);
  peers_identity_ = hello.identity;
  greeted_ = true;
  return hello;
}

void Connection::call_host(Instant now) {
  if (now < guest_timer_) return;
  if (peer_) return drop(now, "the host does not answer");
  peer_ = reach_host(link_.code, link_.friend_user);
  peer_ ? send_hello(now, has_sat_) : drop(now, refusal_words_for(Rejection::Nobody));
}

void Connection::send_hello(Instant now, bool is_redial) {
  guest_timer_ = now + (tunnel_ ? time_to_log_in : time_to_answer);
  trouble_.clear();
  send(Hello{link_.code, name_, identity_, is_redial});
}

void Connection::call_relay(Instant now) {
  try {
    if (!tunnel_ && now >= guest_timer_) {
      tunnel_ = std::make_unique<Tunnel>(link_.destination, false);
      guest_timer_ = now + time_to_log_in;
    }
    if (tunnel_ && tunnel_->is_ready() && !peer_) {
      peer_ = tunnel_->take_channel();
      if (link_.friend_user) send(HostUser{*link_.friend_user});
      // The seat may still be held by our last relay, which has not learnt that its line is dead.
      return send_hello(now, false);
    }
  } catch (const std::runtime_error& error) {
    return drop(now, error.what());
  }
  if (now < guest_timer_) return;
  peer_ && !trouble_.empty() ? send_hello(now, has_sat_) : drop(now, "the host does not answer");
}

/// Says whether the message was the relay's own.
bool Connection::hear_relay(const Message& message, Instant now) {
  const auto* host = std::get_if<HostUser>(&message);
  const auto* refusal = std::get_if<Rejection>(&message);
  if (host != nullptr) {
    link_.friend_user = host->user;
  } else if (refusal != nullptr && *refusal == Rejection::Nobody) {
    greeted_ = false;
    guest_timer_ = now + 2 * pause_between_calls;
    trouble_ = refusal_words_for(message);
  } else {
    return false;
  }
  outage_.clear();
  return true;
}

std::optional<Message> Connection::hear_greeting(const Message& message, Instant now) {
  const auto* refusal = std::get_if<Rejection>(&message);
  if (!std::holds_alternative<Welcome>(message)) {
    superseded_ = has_sat_ && refusal != nullptr && *refusal == Rejection::SeatTaken;
    drop(now, refusal_words_for(message));
    return std::nullopt;
  }
  if (!link_.friend_user) link_.friend_user = peer_->user();
  failed_calls_ = 0;
  greeted_ = has_sat_ = true;
  return message;
}

std::optional<Message> Connection::hear(const Message& message, Instant now) {
  if (std::holds_alternative<Act>(message) || std::holds_alternative<Selection>(message) ||
      std::holds_alternative<Said>(message))
    return message;
  if (std::holds_alternative<Unknown>(message)) return std::nullopt;
  if (link_.hosting || !std::holds_alternative<Rejection>(message)) return Garbage{};
  superseded_ = true;
  drop(now, refusal_words_for(message));
  return std::nullopt;
}

std::optional<Message> Connection::receive(Instant now) {
  if (peer_) {
    if (const std::optional<std::string> line = peer_->receive()) {
      const Message message = parse_message(*line);
      if (tunnel_ && hear_relay(message, now)) return std::nullopt;
      return greeted_ ? hear(message, now) : hear_greeting(message, now);
    }
    if (!peer_->is_open()) {
      drop(now, tunnel_ ? "the connection was lost" : "the connection was closed");
      return std::nullopt;
    }
  }
  if (door_) return answer_door(now);
  if (greeted_ && tunnel_) tunnel_->read_errors();
  if (!greeted_ && !superseded_) link_.destination.empty() ? call_host(now) : call_relay(now);
  return std::nullopt;
}

std::vector<int> Connection::descriptors() const {
  std::vector<int> all = door_ ? door_->descriptors() : std::vector<int>();
  if (tunnel_) all = tunnel_->descriptors();
  if (peer_) all.push_back(peer_->descriptor());
  return all;
}

std::optional<Instant> Connection::deadline() const {
  if (door_) return door_->deadline();
  return greeted_ || superseded_ ? std::nullopt : std::optional(guest_timer_);
}

Door::Door(std::string code, std::string identity)
    : code_(std::move(code)), identity_(std::move(identity)) {
  for (int tries = code_.empty() ? 100 : 0; tries > 0; --tries) {
    code_ = new_code();
    if (open()) return;
  }
  if (!open() && !signal_holder(SIGTERM))
    throw std::runtime_error("that game is already being hosted, in another terminal");
}

bool Door::open() {
  listener_ = os::Listener::open(socket_name(code_));
  if (listener_) nameplate_ = os::Listener::open(nameplate_name());
  return is_open();
}

bool Door::signal_holder(int signal) const {
  const std::optional<os::Channel> holder = os::Channel::connect(nameplate_name());
  if (!holder || holder->user() != geteuid() || holder->process() <= 0 ||
      holder->process() == getpid()) {
    return false;
  }
  kill(holder->process(), signal);
  kill(holder->process(), SIGCONT);
  return true;
}

void Door::await_handover(Instant now) {
  // By itself a program ends within a second, with its terminal put back.
  constexpr Duration between_tries{25};
  constexpr int tries_before_killing = 60;
  if (now < next_try_) return;
  next_try_ = now + between_tries * (tries_ < 2 * tries_before_killing ? 1 : 40);
  handed_over_ = open();
  if (!handed_over_ && ++tries_ == tries_before_killing) signal_holder(SIGKILL);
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
    std::optional<os::Channel> channel = listener_->accept();
    if (!channel) return;
    make_room(channel->user());
    callers_.push_back({std::move(*channel), now + time_to_speak});
  }
}

std::optional<Door::Caller> Door::admit(Instant now) {
  if (!listener_) {
    await_handover(now);
    return std::nullopt;
  }
  take_callers(now);
  std::erase_if(next_guess_, [now](const auto& entry) { return entry.second <= now; });
  std::optional<Caller> arrival;
  for (Caller& caller : callers_) {
    if (!caller.hello) listen_to(caller, now);
    if (!caller.hello || arrival || next_guess_.contains(caller.channel.user())) continue;
    if (caller.hello->code == code_) {
      arrival = Caller{std::move(caller.channel), {}, caller.hello};
    } else {
      next_guess_[caller.channel.user()] = now + pause_after_wrong_code;
      turn_away(caller.channel, Rejection::WrongCode);
    }
  }
  std::erase_if(callers_, [](const Caller& caller) { return !caller.channel.is_open(); });
  return arrival;
}

std::vector<int> Door::descriptors() const {
  if (!listener_) return {};
  std::vector<int> all = {listener_->descriptor()};
  for (const Caller& caller : callers_) {
    // Whatever else a caller sends after its hello must not wake us while it waits.
    if (!caller.hello) all.push_back(caller.channel.descriptor());
  }
  return all;
}

std::optional<Instant> Door::deadline() const {
  if (!listener_) return next_try_;
  std::optional<Instant> first;
  for (const Caller& caller : callers_) {
    const auto turn = next_guess_.find(caller.channel.user());
    const Instant due = !caller.hello               ? caller.patience_ends
                        : turn != next_guess_.end() ? turn->second
                                                    : Instant();
    first = earliest({first, due});
  }
  return first;
}

}  // namespace connect4::link
