// A game together with who is playing it: everything that a saved game holds.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "connect4/bot.hpp"

namespace connect4::store {

/// A seat keeps its name, colour and score through a series, while the seats take turns to be
/// the first player. The bot always sits in seat two.
enum class Seat : std::uint8_t { One, Two };

inline constexpr std::array seats = {Seat::One, Seat::Two};

constexpr Seat other(Seat seat) {
  return seat == Seat::One ? Seat::Two : Seat::One;
}

constexpr std::size_t index(Seat seat) {
  return static_cast<std::size_t>(seat);
}

struct Score {
  std::array<int, 2> wins{};
  int draws = 0;

  int games() const { return wins[0] + wins[1] + draws; }
  /// Counts a finished game; no winner is a draw.
  void add(std::optional<Seat> winner) { ++(winner ? wins[index(*winner)] : draws); }

  friend bool operator==(const Score&, const Score&) = default;
};

using Timestamp = std::chrono::sys_time<std::chrono::milliseconds>;

/// How to find the other player, who is at another terminal. The host sits in seat one.
struct Link {
  bool hosting = false;
  std::string code;
  std::optional<unsigned> friend_user;  ///< Their Unix user, once they have been met.

  Seat seat() const { return hosting ? Seat::One : Seat::Two; }
  friend bool operator==(const Link&, const Link&) = default;
};

/// Who plays a game, and how it came about.
struct Lineup {
  std::optional<Level> bot;          ///< Empty when two people play.
  std::array<std::string, 2> names;  ///< Empty for the usual name of the seat.
  Seat starter = Seat::One;
  Score earlier;  ///< The series before this game.
  std::uint64_t seed = 0;
  bool helped = false;  ///< By undo, the coach or a prepared start; counted apart in the record.
  std::optional<Link> link;

  Seat seat_of(Player player) const { return player == Player::First ? starter : other(starter); }
  Player player_in(Seat seat) const { return seat == starter ? Player::First : Player::Second; }
  std::optional<Seat> winning_seat(Outcome outcome) const;
  /// The series score, with this game counted if it has ended.
  Score score_with(Outcome outcome) const;
  /// The name to show: the chosen one, or "You", "Hard bot", "Player 2".
  std::string name(Seat seat) const;

  friend bool operator==(const Lineup&, const Lineup&) = default;
};

struct Record {
  Game game;
  Lineup lineup;
  Timestamp saved{};

  /// Marks an unfinished game as helped, and says whether that changed anything.
  bool note_help() { return !game.position().is_over() && !std::exchange(lineup.helped, true); }
};

std::string format_record(const Record& record);
/// Throws FileError.
Record parse_record(std::string_view bytes);
/// As in "2026-12-25T05:46:52.123Z".
std::string timestamp_text(Timestamp time);

}  // namespace connect4::store
