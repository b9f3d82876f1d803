// The small values that the rest of the library speaks in.
#pragma once

#include <cstdint>
#include <optional>

namespace connect4 {

enum class Player : std::uint8_t { First, Second };

constexpr Player opponent(Player player) {
  return player == Player::First ? Player::Second : Player::First;
}

/// A slot of the board. Both numbers count from 0, at the bottom left.
struct Cell {
  int column = 0;
  int row = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

enum class MoveKind : std::uint8_t { Drop, Pop, Anvil, Bomb, Wall, Double, TakeDraw };

/// One step of a turn. Columns count from 0; TakeDraw has column 0.
struct Move {
  MoveKind kind = MoveKind::Drop;
  int column = 0;

  friend constexpr bool operator==(Move, Move) = default;
};

constexpr Move drop(int column) {
  return {MoveKind::Drop, column};
}

constexpr Move pop(int column) {
  return {MoveKind::Pop, column};
}

enum class Outcome : std::uint8_t { Ongoing, FirstWins, SecondWins, Draw };

constexpr Outcome win_for(Player player) {
  return player == Player::First ? Outcome::FirstWins : Outcome::SecondWins;
}

constexpr std::optional<Player> winner(Outcome outcome) {
  if (outcome == Outcome::FirstWins) return Player::First;
  if (outcome == Outcome::SecondWins) return Player::Second;
  return std::nullopt;
}

/// Why a game ended. From Resignation on, the reason is not on the board, and comes only from
/// Game::adjudicate(). Later versions may add to those.
enum class Ending : std::uint8_t {
  None,
  Line,
  DiscsKept,
  FullBoard,
  DrawTaken,
  Repetition,
  MoveLimit,
  Resignation,
  OutOfTime,
  Agreement,
  Forfeit,  ///< The loser broke the terms of play, as by an illegal answer.
  Aborted,  ///< Called off before it began in earnest. The outcome is Draw, but it is no result.
};

}  // namespace connect4
