// Parts the input of a batch into games: a line each, or all the lines of a drawn board or of
// a pair of brackets.
// What it gives depends on the text and the kind of input, never on when the bytes arrive.
#pragma once

#include "cli/input.hpp"

namespace connect4::cli {

class GameLines {
 public:
  struct Manner {
    /// Whether a pipe may hold a program that waits for each answer, game after game.
    bool is_conversation = false;
    bool has_drawings = true;
  };

  GameLines(Input& input, const Arguments& arguments, Manner manner);

  /// Waits for the next game. A blank line is the starting position, but those that trail the
  /// input or a drawing are only the way that it was saved.
  std::optional<Request> next();

 private:
  void hold_blanks(long long first);
  std::optional<Request> take_brackets(const text::Line& first);
  void put_back(std::vector<text::Line> lines);
  bool may_begin_drawing(const text::Line& line) const;
  std::optional<Request> take_drawing(const text::Line& first);

  Input& input_;
  const Arguments& arguments_;
  bool is_file_;
  bool answers_blanks_at_once_;
  bool has_drawings_;
  bool is_first_ = true;
  bool is_after_drawing_ = false;
  long long next_blank_ = 0;   ///< The blank lines from this number...
  long long last_blank_ = -1;  ///< ...to this are still to be answered.
  long long last_single_ = 0;  ///< The lines up to this number are known to be no drawing.
};

}  // namespace connect4::cli
