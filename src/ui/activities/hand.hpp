// The chosen column and disc, and the moves that keys, clicks and typed words make. It goes by the
// legal moves alone, and so serves every rule set.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "ui/action.hpp"
#include "ui/view/board_view.hpp"

namespace connect4::ui {

class Hand {
 public:
  explicit Hand(const Rules& rules) : column_((rules.width() - 1) / 2) {}

  int column() const { return column_; }
  /// Takes up a plain disc again, over a column that the board has.
  void put_back(const Rules& rules) {
    disc_ = MoveKind::Drop;
    column_ = std::min(column_, rules.width() - 1);
  }

  /// The same, and over the nearest column in which a move can be made.
  void settle(const Position& position);

  /// Whether the key is one of those that make a move or aim it.
  static bool has_use_for(const Event& event);
  /// Follows the keys that aim, and the pointer. Says whether that is over the board.
  bool point(const Event& event, const Rules& rules, Size window);
  /// Follows the event, and returns the move that it asks for, legal or not.
  std::optional<Move> handle(const Event& event, const Position& position, Size window);
  /// Turns to the move's column, if the board has it.
  void aim(Move move, const Rules& rules);
  /// The move that Enter would make.
  Move chosen(const Position& position) const { return main_move(position, column_); }
  void show_selection(BoardView& view) const { view.selection = column_; }
  /// Adds the disc in hand and where it would land.
  void show_disc(BoardView& view, const Position& position, Seat seat) const;
  /// What this step needs, or what the special disc in hand does.
  std::string advice(const Position& position) const;
  /// The footer's entries for the moves that are possible now.
  std::vector<Prompt> prompts(const Position& position) const;

 private:
  Move main_move(const Position& position, int column) const;
  void cycle_disc(const Position& position, int step);

  int column_;
  MoveKind disc_ = MoveKind::Drop;
};

/// "1-7": the keys that choose this board's columns.
std::string column_keys(const Rules& rules);
/// The move that typed words ask for, legal or not: "4", "p4", "pop 4". Empty if none.
std::optional<Move> move_in(std::string_view line, const Position& position);
/// The same, and throws Error if there is none.
Move typed_move(std::string_view line, const Position& position);
/// How each kind of move is typed.
std::string moves_guide(const Rules& rules);

}  // namespace connect4::ui
