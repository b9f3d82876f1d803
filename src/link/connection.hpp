// One end of the link between two terminals, through every drop and return. It knows who may come
// in, and nothing of the game.
#pragma once

#include <optional>
#include <string>

#include "link/door.hpp"
#include "link/post.hpp"

namespace connect4::link {

class Connection {
 public:
  /// With no code, a host makes one up. Throws std::runtime_error if someone else hosts the code.
  Connection(model::Link link, std::string name, std::string identity);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const model::Link& link() const { return link_; }
  const std::string& name() const { return name_; }
  /// Whether both players are there.
  bool is_up() const { return greeted_; }
  /// Whether this guest's seat has gone to a later login of theirs.
  bool is_superseded() const { return superseded_; }
  /// Why a guest's last try failed; empty while one is under way.
  const std::string& trouble() const { return trouble_; }

  /// The next message, if one has arrived. A Hello for the host or a Welcome for the guest begins a
  /// connection. A Foreign tells the host of a friend who knows the code but has another version.
  std::optional<Message> receive(Instant now);
  /// Says, once, that an earlier login of this host has let go of the game.
  bool take_handover() { return post_ && post_->take_handover(); }
  void send(const Message& message);
  void drop(Instant now, std::string trouble);

  std::vector<int> descriptors() const;
  /// When receive() is next due without a socket stirring.
  std::optional<Instant> deadline() const;

 private:
  bool may_sit(uid_t user, const Hello& hello) const;
  std::optional<Message> answer_door(Instant now);
  void call_host(Instant now);
  std::optional<Message> hear_greeting(const Message& message, Instant now);
  std::optional<Message> hear(const Message& message, Instant now);

  model::Link link_;
  std::string name_;
  std::string identity_;
  std::optional<Post> post_;
  std::optional<os::Channel> peer_;
  std::string peers_identity_;
  bool has_met_foreigner_ = false;
  bool greeted_ = false;
  bool has_sat_ = false;
  bool superseded_ = false;
  Instant guest_timer_;  ///< When to call again, or to give up on the call being made.
  std::string trouble_;
};

}  // namespace connect4::link
