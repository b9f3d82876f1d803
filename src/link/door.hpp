// The host's socket, and everyone who knocks at it.
//
// After a wrong code, that Unix user's next one waits a moment for its turn, which limits guessing
// to four tries a second. Nobody is ever barred, so no number of wrong guesses locks a friend out.
#pragma once

#include <list>
#include <map>

#include "link/protocol.hpp"
#include "os/socket.hpp"

namespace connect4::link {

class Door {
 public:
  struct Arrival {
    os::Channel channel;
    Hello hello;
  };

  /// Empty if the code's socket is taken.
  static std::optional<Door> open(const std::string& code);

  /// Answers whoever has knocked. Returns one who knows the code, if there is any.
  std::optional<Arrival> admit(Instant now);
  std::vector<int> descriptors() const;
  /// When admit() next has something to do without a socket stirring.
  std::optional<Instant> deadline() const;

 private:
  struct Caller {
    os::Channel channel;
    Instant patience_ends;
    std::optional<Hello> hello;
  };

  Door(os::Listener listener, std::string code)
      : listener_(std::move(listener)), code_(std::move(code)) {}

  void take_callers(Instant now);
  void make_room(uid_t user);
  void listen_to(Caller& caller, Instant now);

  os::Listener listener_;
  std::string code_;
  std::list<Caller> callers_;
  std::map<uid_t, Instant> next_try_;
};

/// Says why, and hangs up.
void turn_away(os::Channel& channel, Rejection refusal);

}  // namespace connect4::link
