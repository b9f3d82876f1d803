// Discs placed by hand, as when copying a real board: any colour, in any order.
#pragma once

#include "model/study.hpp"

namespace connect4::model {

class Arrangement {
 public:
  /// It begins as the position, whose first player has this seat's colour.
  Arrangement(const Position& position, Seat starter);

  const Rules& rules() const { return start_.rules(); }
  /// Each column's discs, from the bottom.
  const std::vector<std::vector<Seat>>& columns() const { return columns_; }
  int count(Seat seat) const;

  /// False if the column is full.
  bool add(int column, Seat seat);
  /// Takes off the top disc. False if there is none but those that the game starts with.
  bool take(int column);
  void clear();

  /// The colour with more discs moved first; with equal counts, `to_move` did. Throws BadGame,
  /// with the reason, if no game reaches the board.
  Study study(Seat to_move) const;

 private:
  Position start_;
  Seat starter_;
  std::vector<std::vector<Seat>> columns_;
};

}  // namespace connect4::model
