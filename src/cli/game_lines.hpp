// Parts the input of a batch into games: a line each, or all the lines of a drawn board or of
// a pair of brackets.
// What it gives depends on the text and the kind of input, never on when the bytes arrive.
#pragma once

#include "cli/input.hpp"

namespace connect4::cli {

class GameLines {
 public:
  /// In a conversation, a pipe may hold a program that waits for each answer, game after game.
  GameLines(Input& input, const Arguments& arguments, bool is_conversation);

  /// Waits for the next game. A blank line is the starting position, but those that trail the
  /// input or a drawing are only the way that it was saved.
  std::optional<Request> next();

 private:
  std::optional<text::Line> read_game_line();
  bool join_drawing(text::Line& first);
  bool join_brackets(text::Line& first);

  Input& input_;
  const Arguments& arguments_;
  bool is_checked_;
  bool is_file_;
  bool answers_blanks_at_once_;
  bool is_first_ = true;
  bool is_after_drawing_ = false;
  std::optional<text::Line> held_;  ///< The next game,
  long long blanks_ = 0;            ///< and how many blank lines are to be answered before it.
};

}  // namespace connect4::cli
