// Where commands get their games: arguments, a file, or standard input.
#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "connect4/game.hpp"
#include "os/files.hpp"
#include "text/line_reader.hpp"

namespace connect4::cli {

/// Whether text is waiting in a pipe or a file on standard input. None of it is read.
bool has_piped_input();

/// The one game of a command: `written` if there is one, or else all of --file. With neither, it
/// is the starting position.
Game read_one_game(const Arguments& arguments, const std::optional<std::string>& written,
                   const Rules& rules);

struct Request {
  std::string place;  ///< For messages: "line 3", "game 2".
  std::string text;
  bool too_long = false;
};

/// The games of a command that takes many: its operands, or else a line each of its input.
class Batch {
 public:
  explicit Batch(const Arguments& arguments);

  /// Waits for the next line that is not a comment. A blank line is the starting position, but
  /// those at the end of the input are only the way that it was saved.
  std::optional<Request> next();
  /// Throws BadGame.
  Game game_of(const Request& request) const;
  /// Reports a request that cannot be answered; the rest go on.
  void refuse(const Request& request, std::string_view why);
  int exit_status() const { return refused_ ? exit_failure : exit_success; }

 private:
  std::optional<text::Line> read_line();
  void look_past_blanks();

  const Arguments& arguments_;
  Rules rules_;
  os::Descriptor file_;
  text::LineReader reader_;
  std::size_t taken_ = 0;
  long long next_blank_ = 0;   ///< The blank lines from this number...
  long long last_blank_ = -1;  ///< ...to this are still to be answered, and then `ahead_`.
  std::optional<text::Line> ahead_;
  bool refused_ = false;
};

}  // namespace connect4::cli
