// A game: its moves so far, with undo and redo.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "connect4/position.hpp"

namespace connect4 {

class Game {
 public:
  explicit Game(const Rules& rules = {});

  const Rules& rules() const { return rules_; }
  Position position() const { return position_after(length()); }
  /// The position after the first `count` moves. Throws Error.
  Position position_after(int count) const;
  /// The number of moves played and not undone.
  int length() const { return length_; }
  std::span<const Move> moves() const { return std::span(moves_).first(played()); }
  /// The moves that redo() would bring back, the next one first.
  std::span<const Move> undone_moves() const { return std::span(moves_).subspan(played()); }

  /// Plays a move and forgets the undone ones. Throws IllegalMove.
  void play(Move move);
  /// Ends the game as a loss for the player, until the next undo(). Throws IllegalMove.
  void resign(Player player);
  /// Ends the game for a reason that is not on the board, until the next undo(). Throws
  /// IllegalMove if it is over already, and Error for Outcome::Ongoing or an ending on the board.
  void adjudicate(Outcome outcome, Ending ending);
  /// These two return false when there is no move to take back or bring back.
  bool undo();
  bool redo();
  /// Plays random moves for as long as the position is in its set-up.
  void finish_setup(std::uint64_t seed);

 private:
  friend class detail::Referee;
  std::size_t played() const { return static_cast<std::size_t>(length_); }
  bool is_adjudicated() const { return states_.size() > moves_.size() + 1; }

  Rules rules_;
  std::vector<Move> moves_;
  std::vector<detail::State> states_;  ///< The start, one a move, and one more if adjudicated.
  int length_ = 0;
};

/// Counts the move sequences of exactly `depth` moves from the game's position.
std::uint64_t perft(const Game& game, int depth);

}  // namespace connect4
