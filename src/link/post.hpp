// A host's hold on a game's code.
//
// Only one program can listen under a code. If that is an earlier login of the same person, which
// may be stopped or hanging on a dead connection, it is asked to end, and this one takes its place.
#pragma once

#include <utility>

#include "link/door.hpp"

namespace connect4::link {

class Post {
 public:
  /// With no code, it makes one up. Throws std::runtime_error if someone else holds the code.
  Post(std::string code, std::string identity);

  const std::string& code() const { return code_; }
  /// As the door's, once the earlier login has gone.
  std::optional<Door::Arrival> admit(Instant now);
  std::vector<int> descriptors() const { return door_ ? door_->descriptors() : std::vector<int>(); }
  std::optional<Instant> deadline() const { return door_ ? door_->deadline() : next_try_; }
  /// Says, once, that an earlier login has let go.
  bool take_handover() { return std::exchange(handed_over_, false); }

 private:
  bool open();
  /// Says whether the holder is an earlier login, and so has been sent the signal.
  bool signal_holder(int signal) const;
  std::string nameplate_name() const;

  std::string code_;
  std::string identity_;
  std::optional<Door> door_;
  /// A second socket, which is never answered. Its name says who holds the first.
  std::optional<os::Listener> nameplate_;
  Instant next_try_;
  int tries_ = 0;
  bool handed_over_ = false;
};

}  // namespace connect4::link
