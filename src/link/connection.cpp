#include "link/connection.hpp"

#include "link/code.hpp"

namespace connect4::link {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_between_calls = 500ms;
constexpr auto time_to_answer = 5s;

std::string refusal_words_for(const Message& message) {
  if (std::holds_alternative<Garbage>(message)) return "what answered is not a game of connect4";
  const auto* refusal = std::get_if<Refusal>(&message);
  switch (refusal != nullptr ? *refusal : Refusal::OtherVersion) {
    case Refusal::WrongCode: return "that is not the right code";
    case Refusal::SeatTaken: return "that game already has two players";
    case Refusal::Busy: return "the host is busy; try again";
    case Refusal::OtherVersion: break;
  }
  return "the host runs another version of connect4";
}

}  // namespace

Connection::Connection(model::Link link, std::string name)
    : link_(std::move(link)), name_(std::move(name)) {
  if (!link_.hosting) return;
  const bool is_new = link_.code.empty();
  for (int tries = is_new ? 100 : 1; tries > 0 && !door_; --tries) {
    if (is_new) link_.code = new_code();
    door_ = Door::open(link_.code, watch_);
  }
  if (!door_) throw std::runtime_error("that game is already being hosted, in another terminal");
}

void Connection::send(const Message& message) {
  if (peer_) peer_->send(format_message(message));
}

void Connection::drop(Instant now, std::string trouble) {
  peer_.reset();
  greeted_ = false;
  guest_timer_ = now + pause_between_calls;
  trouble_ = std::move(trouble);
}

std::optional<Message> Connection::answer_door(Instant now) {
  std::optional<Door::Arrival> arrival = door_->admit(now);
  if (!arrival) return std::nullopt;
  // Once taken, the seat belongs to that user, even while they are away.
  const uid_t user = arrival->channel.user();
  if (peer_ || link_.friend_user.value_or(user) != user) {
    turn_away(arrival->channel, Refusal::SeatTaken);
    return std::nullopt;
  }
  link_.friend_user = user;
  peer_ = std::move(arrival->channel);
  greeted_ = true;
  return Hello{link_.code, arrival->name};
}

void Connection::call_host(Instant now) {
  if (now < guest_timer_) return;
  if (peer_) return drop(now, "the host does not answer");
  peer_ = os::Channel::connect(socket_name(link_.code));
  // Anyone can take the socket's name while the host is away, and must not be told the code.
  if (!peer_ || link_.friend_user.value_or(peer_->user()) != peer_->user()) {
    return drop(now, "nobody is hosting a game with that code");
  }
  watch_.add(peer_->descriptor());
  guest_timer_ = now + time_to_answer;
  trouble_.clear();
  send(Hello{link_.code, name_});
}

std::optional<Message> Connection::hear_greeting(const Message& message, Instant now) {
  if (!std::holds_alternative<Welcome>(message)) {
    drop(now, refusal_words_for(message));
    return std::nullopt;
  }
  link_.friend_user = peer_->user();
  greeted_ = true;
  return message;
}

std::optional<Message> Connection::receive(Instant now) {
  if (peer_) {
    if (const std::optional<std::string> line = peer_->receive()) {
      return greeted_ ? parse_message(*line) : hear_greeting(parse_message(*line), now);
    }
    if (!peer_->is_open()) {
      drop(now, "the connection was closed");
      return std::nullopt;
    }
  }
  if (door_) return answer_door(now);
  if (!greeted_) call_host(now);
  return std::nullopt;
}

std::optional<Instant> Connection::deadline() const {
  if (door_) return door_->deadline();
  return greeted_ ? std::nullopt : std::optional(guest_timer_);
}

}  // namespace connect4::link
