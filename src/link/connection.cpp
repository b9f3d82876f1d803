#include "link/connection.hpp"

#include <utility>

#include "link/code.hpp"

namespace connect4::link {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_between_calls = 500ms;
constexpr auto time_to_answer = 5s;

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
    case Rejection::OtherVersion: break;
  }
  return "what answered is not a game of connect4";
}

}  // namespace

Connection::Connection(model::Link link, std::string name, std::string identity)
    : link_(std::move(link)), name_(std::move(name)), identity_(std::move(identity)) {
  if (!link_.hosting) return;
  post_.emplace(link_.code, identity_);
  link_.code = post_->code();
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

/// Once taken, the seat belongs to that person, even while they are away. Their new login takes it
/// from the old one, which may be hanging on a dead connection.
bool Connection::may_sit(uid_t user, const Hello& hello) const {
  if (link_.friend_user.value_or(user) != user) return false;
  if (!link_.friend_visitor.empty() && link_.friend_visitor != hello.identity) return false;
  return !peer_ || (!hello.is_redial && hello.identity == peers_identity_);
}

std::optional<Message> Connection::answer_door(Instant now) {
  std::optional<Door::Arrival> arrival = post_->admit(now);
  if (!arrival) return std::nullopt;
  const Hello& hello = arrival->hello;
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
  peer_ = os::Channel::connect(socket_name(link_.code));
  // Anyone can take the socket's name while the host is away, and must not be told the code.
  if (!peer_ || link_.friend_user.value_or(peer_->user()) != peer_->user()) {
    return drop(now, "nobody is hosting a game with that code");
  }
  guest_timer_ = now + time_to_answer;
  trouble_.clear();
  send(Hello{link_.code, name_, identity_, has_sat_});
}

std::optional<Message> Connection::hear_greeting(const Message& message, Instant now) {
  const auto* refusal = std::get_if<Rejection>(&message);
  if (!std::holds_alternative<Welcome>(message)) {
    superseded_ = has_sat_ && refusal != nullptr && *refusal == Rejection::SeatTaken;
    drop(now, refusal_words_for(message));
    return std::nullopt;
  }
  link_.friend_user = peer_->user();
  greeted_ = has_sat_ = true;
  return message;
}

std::optional<Message> Connection::hear(const Message& message, Instant now) {
  if (std::holds_alternative<Act>(message) || std::holds_alternative<Selection>(message))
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
      return greeted_ ? hear(message, now) : hear_greeting(message, now);
    }
    if (!peer_->is_open()) {
      drop(now, "the connection was closed");
      return std::nullopt;
    }
  }
  if (post_) return answer_door(now);
  if (!greeted_ && !superseded_) call_host(now);
  return std::nullopt;
}

std::vector<int> Connection::descriptors() const {
  std::vector<int> all = post_ ? post_->descriptors() : std::vector<int>();
  if (peer_) all.push_back(peer_->descriptor());
  return all;
}

std::optional<Instant> Connection::deadline() const {
  if (post_) return post_->deadline();
  return greeted_ || superseded_ ? std::nullopt : std::optional(guest_timer_);
}

}  // namespace connect4::link
