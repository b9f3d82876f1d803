// Who sits across the table.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "connect4/bot.hpp"
#include "model/seat.hpp"

namespace connect4::model {

using Strength = std::variant<Level, Rating>;

/// "hard" or "1250".
inline std::string strength_text(Strength strength) {
  if (const auto* level = std::get_if<Level>(&strength)) return std::string(to_string(*level));
  return std::to_string(std::get<Rating>(strength).value);
}

/// Someone at the same keyboard.
struct Hotseat {
  friend bool operator==(Hotseat, Hotseat) = default;
};

/// Our own bot.
struct Computer {
  Strength strength = Level::Medium;
  bool adaptive = false;  ///< The strength is chosen anew before each game, to suit the player.

  friend bool operator==(const Computer&, const Computer&) = default;
};

/// Somebody's own bot. Its command is no part of the game, so that no file can name one.
struct Program {
  friend bool operator==(Program, Program) = default;
};

/// How to find a friend at another terminal. The host sits in seat one.
struct Link {
  bool hosting = false;
  std::string code;
  std::optional<unsigned> friend_user;  ///< Their Unix user, once they have been met.
  std::string friend_visitor;           ///< Tells apart the visitors of a kiosk, who share a user.

  Seat seat() const { return hosting ? Seat::One : Seat::Two; }

  friend bool operator==(const Link&, const Link&) = default;
};

/// A member of the club, which keeps the game.
struct Member {
  std::optional<Seat> own_seat;  ///< Empty for someone who only watches.

  friend bool operator==(const Member&, const Member&) = default;
};

using OpponentKind = std::variant<Hotseat, Computer, Program, Link, Member>;

}  // namespace connect4::model
