// The lines that two terminals exchange. connect4(5) describes them.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "store/record.hpp"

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

enum class Rejection : std::uint8_t { WrongCode, SeatTaken, Busy, OtherVersion };

/// The column that the sender is pointing at.
struct Selection {
  int column;
};

/// Something that a player does to the game. The guest asks for its own, and nothing happens until
/// the host has done it and said so; the host thus puts them all in one order.
struct Act {
  enum class Kind : std::uint8_t { Move, Fill, AskUndo, Agree, Decline, Resign, Rematch, Flag };

  Kind kind = Kind::Move;
  Move move;
  model::Seat by = model::Seat::One;
  int number = 0;  ///< How many acts have been done on this connection before it.
  std::optional<Duration> time_left;  ///< With a move on a clock, as the mover timed it.

  friend bool operator==(const Act&, const Act&) = default;
};

/// A greeting in another version of the protocol.
struct Foreign {
  bool is_older = false;
};
struct Garbage {};
/// Well formed, but of a kind that this release does not have.
struct Unknown {};

using Message = std::variant<Garbage, Foreign, Hello, Welcome, Rejection, Selection, Act, Unknown>;

std::string format_message(const Message& message);
Message parse_message(std::string_view line);

}  // namespace connect4::link
