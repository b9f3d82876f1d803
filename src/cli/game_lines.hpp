// Parts the input of a batch into games: a line each, or all the lines of a drawn board, a record
// or a pair of brackets.
// What it gives depends on the text and the kind of input, never on when the bytes arrive.
#pragma once

#include <cstdint>

#include "cli/input.hpp"

namespace connect4::cli {

/// What a command takes a pipe for. A file may always be read ahead, and a terminal never.
enum class Pace : std::uint8_t {
  Conversation,  ///< A program that waits for each answer, even to a blank line.
  Stream,        ///< Games to be answered as they arrive.
  Document,      ///< The same as a file.
};

class GameLines {
 public:
  GameLines(Input& input, const Arguments& arguments, Pace pace);

  /// Waits for the next game. A blank line is the starting position, but those that trail the
  /// input, or lie beside a drawing or JSON, are only the way that it was saved.
  std::optional<Request> next();

 private:
  std::optional<text::Line> read_game_line();
  void join_whole_input();
  bool join_record(text::Line& first);
  bool join_drawing(text::Line& first);
  bool join_brackets(text::Line& first);

  Input& input_;
  const Arguments& arguments_;
  bool is_checked_;
  bool reads_ahead_;
  bool answers_blanks_at_once_;
  bool is_first_ = true;
  bool is_after_block_ = false;
  std::optional<text::Line> held_;  ///< The next game,
  long long blanks_ = 0;            ///< and how many blank lines are to be answered before it.
};

}  // namespace connect4::cli
