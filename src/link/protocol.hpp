// The lines that two terminals exchange. connect4(5) describes them.
#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "store/record.hpp"

namespace connect4::link {

inline constexpr int protocol_version = 1;

struct Hello {
  std::string code;
  std::string name;
};

struct Welcome {
  model::Record record;
};

enum class Refusal : std::uint8_t { WrongCode, SeatTaken, Busy, OtherVersion };

/// The column that the sender is pointing at.
struct Selection {
  int column;
};

/// Something that a player does to the game. The guest asks for its own, and nothing happens until
/// the host has done it and said so; the host thus puts them all in one order.
struct Act {
  enum class Kind : std::uint8_t { Move, Fill, AskUndo, Agree, Decline, Resign, Rematch };

  Kind kind = Kind::Move;
  Move move;
  model::Seat by = model::Seat::One;
  int number = 0;  ///< How many acts have been done on this connection before it.

  friend bool operator==(const Act&, const Act&) = default;
};

/// A greeting in another version of the protocol.
struct Foreign {};
struct Garbage {};

using Message = std::variant<Garbage, Foreign, Hello, Welcome, Refusal, Selection, Act>;

std::string format_message(const Message& message);
Message parse_message(std::string_view line);

}  // namespace connect4::link
