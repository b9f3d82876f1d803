// Who starts each game between two seats, and when their match ends.
#pragma once

#include "model/terms.hpp"

namespace connect4::model {

/// A series as it stands between two games.
struct Series {
  Terms terms;
  Seat starter = Seat::One;  ///< Of the game to come.
  Score score;

  /// Whether it is a match, and over: its games are played, or one seat cannot be caught.
  bool is_decided() const;
  /// Whether it is a match with games still to play.
  bool is_unfinished_match() const { return terms.best_of > 0 && !is_decided(); }
  /// Empty while the scores are level.
  std::optional<Seat> leader() const;
  /// Whether the game to come has the last one's opening, from the other side.
  bool is_return_game() const { return terms.fair_opening && score.games() % 2 == 1; }

  /// Once the game to come has been played out. No winner is a draw.
  Series after_game(std::optional<Seat> winner) const;
  /// Once the game to come has been left without a result.
  Series after_unfinished_game() const;
  /// This series if it goes on, or else another from nil all.
  Series continued() const { return is_decided() ? Series{terms, starter} : *this; }

  friend bool operator==(const Series&, const Series&) = default;
};

}  // namespace connect4::model
