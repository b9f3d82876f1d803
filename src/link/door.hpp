// The host's socket, and everyone who knocks at it.
//
// After a wrong code, that Unix user's next one waits a moment for its turn, which limits guessing
// to four tries a second. Nobody is ever barred, so no number of wrong guesses locks a friend out.
#pragma once

#include <list>
#include <map>

#include "link/protocol.hpp"
#include "link/socket.hpp"

namespace connect4::link {

class Door {
 public:
  struct Arrival {
    Channel channel;
    std::string name;
  };

  /// Empty if the code's socket is taken.
  static std::optional<Door> open(const std::string& code, const Watch& watch);

  /// Answers whoever has knocked. Returns one who knows the code, if there is any.
  std::optional<Arrival> admit(Instant now);
  /// When admit() next has something to do without a socket stirring.
  std::optional<Instant> deadline() const;

 private:
  struct Caller {
    Channel channel;
    Instant patience_ends;
    std::optional<Hello> hello;
  };

  Door(Listener listener, std::string code, const Watch& watch)
      : listener_(std::move(listener)), code_(std::move(code)), watch_(&watch) {}

  void take_callers(Instant now);
  void make_room(uid_t user);
  void listen_to(Caller& caller, Instant now);

  Listener listener_;
  std::string code_;
  const Watch* watch_;
  std::list<Caller> callers_;
  std::map<uid_t, Instant> next_try_;
};

/// Says why, and hangs up.
void turn_away(Channel& channel, Refusal refusal);

}  // namespace connect4::link
