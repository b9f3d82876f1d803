// The lines that two terminals exchange. connect4-files(5) describes them.
#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "os/process.hpp"
#include "store/stores.hpp"

namespace connect4::link {

/// Both sides must have the same. A line of an unknown kind is passed over, so messages can be
/// added within a version.
inline constexpr int protocol_version = 3;

struct Hello {
  std::string code;
  std::string name;
  std::string identity;
  bool is_redial = false;  ///< The program's own doing, which never takes a seat from a new login.
  int version = protocol_version;  ///< Of a hello in any other, only the code is read.
};

struct Welcome {
  model::Record record;
};

enum class Rejection : std::uint8_t { WrongCode, SeatTaken, Busy, OtherVersion, Nobody };

/// The column that the sender is pointing at.
struct Selection {
  int column;
};

/// Something that a player does to the game. The guest asks for its own, and nothing happens until
/// the host has done it and said so; the host thus puts them all in one order.
struct Act {
  enum class Kind : std::uint8_t {
    Move,
    Fill,
    AskUndo,
    Agree,
    Decline,
    Resign,
    Rematch,
    Draw,
    Flag
  };

  Kind kind = Kind::Move;
  Move move;
  model::Seat by = model::Seat::One;
  int number = 0;  ///< How many acts have been done on this connection before it.
  std::optional<Duration> time_left;  ///< With a move on a clock, as the mover timed it.

  friend bool operator==(const Act&, const Act&) = default;
};

/// A line of table talk.
struct Said {
  std::string words;
};

/// The host's Unix user: whom a relay has found, or whom the guest tells it to expect.
struct HostUser {
  uid_t user;
};

/// A greeting in another version of the protocol.
struct Foreign {
  bool is_older = false;
};
struct Garbage {};
/// Well formed, but of a kind that this release does not have.
struct Unknown {};

using Message = std::variant<Garbage, Foreign, Hello, Welcome, Rejection, Selection, Act, Said,
                             HostUser, Unknown>;

std::string format_message(const Message& message);
Message parse_message(std::string_view line);

// A game's code, as in "k3f9-x2mq-7b4d". The first group names the socket, and anyone on the
// machine can list it. The other two are the secret.

std::string new_code();
/// The code in its standard form, from any case and spacing; empty if it is not one.
std::optional<std::string> read_code(std::string_view typed);
/// The same. Throws std::runtime_error if it is not one.
std::string checked_code(std::string_view typed);
/// The first group.
std::string game_name(const std::string& code);
std::string socket_name(const std::string& code);
/// Empty unless the game is being hosted, and by that user if one is given. Anyone can take the
/// socket's name while the host is away, and must not be told the code.
std::optional<os::Channel> reach_host(const std::string& code, std::optional<uid_t> user);

/// An identity is a word that is the same at each of a person's logins, and tells them from others
/// who share their Unix user. A seat belongs to a key for good, and to a home while it is sat in.
std::string home_identity(const std::string& folder);
std::string key_identity(const std::string& digest);
bool is_key_identity(std::string_view identity);

/// The host's socket, and everyone who knocks at it.
///
/// Only one program can listen under a code. If that is an earlier login of the same person, which
/// may be stopped or hanging on a dead connection, it is asked to end, and this one takes its
/// place.
///
/// After a wrong code, that Unix user's next one waits a moment for its turn, which limits guessing
/// to four tries a second. Nobody is ever barred, so no number of wrong guesses locks a friend out.
class Door {
 public:
  struct Caller {
    os::Channel channel;
    Instant patience_ends;
    std::optional<Hello> hello;
  };

  /// With no code, it makes one up. Throws std::runtime_error if someone else holds the code.
  Door(std::string code, std::string identity);

  const std::string& code() const { return code_; }
  bool is_open() const { return listener_.has_value(); }
  /// Answers whoever has knocked. Returns one whose hello has the code, if there is any.
  std::optional<Caller> admit(Instant now);
  std::vector<int> descriptors() const;
  /// When admit() next has something to do without a socket stirring.
  std::optional<Instant> deadline() const;
  /// Says, once, that an earlier login has let go.
  bool take_handover() { return std::exchange(handed_over_, false); }

 private:
  bool open();
  void await_handover(Instant now);
  /// Says whether the holder is an earlier login, and so has been sent the signal.
  bool signal_holder(int signal) const;
  std::string nameplate_name() const { return socket_name(code_) + "/" + identity_; }
  void take_callers(Instant now);
  void make_room(uid_t user);

  std::string code_;
  std::string identity_;
  std::optional<os::Listener> listener_;
  std::list<Caller> callers_;
  std::map<uid_t, Instant> next_guess_;
  /// A second socket, which is never answered. Its name says who holds the first.
  std::optional<os::Listener> nameplate_;
  Instant next_try_;
  int tries_ = 0;
  bool handed_over_ = false;
};

// A guest on another machine:  connect4 join --> ssh --> sshd --> connect4 relay --> the host

/// Throws std::runtime_error if ssh, or a command in its configuration, could take it for more than
/// a place.
void check_destination(const std::string& destination);

/// One run of ssh, to a relay.
class Tunnel {
 public:
  /// Only one that `may_ask` can ask for a password. Throws std::runtime_error.
  Tunnel(std::string destination, bool may_ask);

  const std::string& destination() const { return destination_; }
  /// Whether the relay has answered. Throws std::runtime_error, with the cause, if it never will.
  bool is_ready();
  /// Waits for that, and meanwhile shows what ssh has to say.
  void await();
  /// Gives the way to the relay, once it is ready.
  std::optional<os::Channel> take_channel() { return std::exchange(ssh_.lines, std::nullopt); }
  std::vector<int> descriptors() const;
  /// ssh would stop if nobody did.
  void read_errors();

 private:
  std::string failure(int status) const;

  std::string destination_;
  bool may_ask_;
  os::Coprocess ssh_;
  std::string errors_;
  bool is_ready_ = false;
};

/// What a kiosk holds a relay to.
struct RelayLimits {
  std::string identity;  ///< In place of whatever the guest claims.
  std::string game;      ///< The name of the only one that it may reach.
  unsigned idle_seconds = 0;
};

/// Passes lines between standard input and output and a host on this machine, until the guest
/// leaves, is refused or sends junk. It outlasts the host, whose return then needs no new login.
void relay(const RelayLimits& limits);

/// One end of the link between two terminals, through every drop and return. It knows who may come
/// in, and nothing of the game.
class Connection {
 public:
  /// With no code, a host makes one up. Throws std::runtime_error if someone else hosts the code.
  /// A guest may bring a tunnel to the link's destination.
  Connection(model::Link link, std::string name, std::string identity,
             std::unique_ptr<Tunnel> tunnel = nullptr);

  const model::Link& link() const { return link_; }
  const std::string& name() const { return name_; }
  /// Whether both players are there.
  bool is_up() const { return greeted_; }
  /// Whether this guest's seat has gone to a later login of theirs.
  bool is_superseded() const { return superseded_; }
  /// Why a guest's last try failed; empty while one is under way.
  const std::string& trouble() const { return trouble_; }
  /// Why the host's machine is out of reach; empty unless it is.
  const std::string& outage() const { return outage_; }
  bool is_listening() const { return door_ && door_->is_open(); }

  /// The next message, if one has arrived. A Hello for the host or a Welcome for the guest begins a
  /// connection. A Foreign tells the host of a friend who knows the code but has another version.
  std::optional<Message> receive(Instant now);
  /// Says, once, that an earlier login of this host has let go of the game.
  bool take_handover() { return door_ && door_->take_handover(); }
  void send(const Message& message);
  void drop(Instant now, std::string trouble);

  std::vector<int> descriptors() const;
  /// When receive() is next due without a socket stirring.
  std::optional<Instant> deadline() const;

 private:
  bool may_sit(uid_t user, const Hello& hello) const;
  std::optional<Message> answer_door(Instant now);
  void call_host(Instant now);
  void call_relay(Instant now);
  void send_hello(Instant now, bool is_redial);
  bool hear_relay(const Message& message, Instant now);
  std::optional<Message> hear_greeting(const Message& message, Instant now);
  std::optional<Message> hear(const Message& message, Instant now);

  model::Link link_;
  std::string name_;
  std::string identity_;
  std::optional<Door> door_;
  std::unique_ptr<Tunnel> tunnel_;
  std::optional<os::Channel> peer_;
  std::string peers_identity_;
  bool has_met_foreigner_ = false;
  bool greeted_ = false;
  bool has_sat_ = false;
  bool superseded_ = false;
  Instant guest_timer_;  ///< When to call again, or to give up on the call being made.
  std::string trouble_;
  std::string outage_;
  int failed_calls_ = 0;
};

}  // namespace connect4::link
