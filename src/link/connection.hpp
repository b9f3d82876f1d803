// One end of the link between two terminals, through every drop and return. It knows who may come
// in, and nothing of the game.
#pragma once

#include <optional>

#include "link/door.hpp"

namespace connect4::link {

class Connection {
 public:
  /// With no code, a host makes one up. Throws std::runtime_error if the code is being hosted.
  Connection(model::Link link, std::string name);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  const model::Link& link() const { return link_; }
  /// Whether both players are there.
  bool is_up() const { return greeted_; }
  /// Why a guest's last try failed; empty while one is under way.
  const std::string& trouble() const { return trouble_; }

  /// The next message, if one has arrived. The first on each new connection is a Hello for the
  /// host and a Welcome for the guest; from then on the link is up, until it drops.
  std::optional<Message> receive(Instant now);
  void send(const Message& message);
  void drop(Instant now, std::string trouble);

  const os::Watch& watch() const { return watch_; }
  /// When receive() is next due without a socket stirring.
  std::optional<Instant> deadline() const;

 private:
  std::optional<Message> answer_door(Instant now);
  void call_host(Instant now);
  std::optional<Message> hear_greeting(const Message& message, Instant now);

  model::Link link_;
  std::string name_;
  os::Watch watch_;
  std::optional<Door> door_;
  std::optional<os::Channel> peer_;
  bool greeted_ = false;
  Instant guest_timer_;  ///< When to call again, or to give up on the call being made.
  std::string trouble_;
};

}  // namespace connect4::link
