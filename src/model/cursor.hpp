// A place among a game's moves, for a replay, a review, or a line that is being shown.
#pragma once

#include <algorithm>

#include "model/record.hpp"

namespace connect4::model {

class Cursor {
 public:
  /// It goes through the moves after the first so many, and begins with none of those shown.
  explicit Cursor(Record whole, int first = 0) : whole_(std::move(whole)), first_(first) {
    show(0);
  }

  const Record& whole() const { return whole_; }
  /// The game as far as it is shown.
  const Record& record() const { return shown_; }
  int shown() const { return shown_.game.length() - first_; }
  int length() const { return whole_.game.length() - first_; }

  /// Puts so many moves on the board, or as near as there are.
  void show(int count) {
    shown_ = whole_;
    while (shown() > std::max(count, 0)) shown_.game.undo();
  }

 private:
  Record whole_;
  Record shown_;
  int first_;
};

}  // namespace connect4::model
