// Where commands get their games: arguments, a file, or standard input.
#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "cli/arguments.hpp"
#include "connect4/notation.hpp"
#include "os/files.hpp"
#include "os/pipe.hpp"
#include "text/line_reader.hpp"

namespace connect4::cli {

/// The lines of --file, or else of standard input. Throws std::system_error if it cannot read.
class Input {
 public:
  using Fit = detail::DrawingSoFar::Fit;

  explicit Input(const Arguments& arguments);

  std::optional<text::Line> next();
  /// A line that next() is still to give, counted from 0; null past the end.
  const text::Line* peek(std::size_t ahead = 0);
  /// Adds to `first` the lines that fit, up to 1 MB. Unless they make a whole, they are left to be
  /// read again, and only the last may then begin another, so that junk takes linear time.
  bool join(text::Line& first, const std::function<Fit(const text::Line&)>& fit,
            const std::function<bool(const std::string&)>& is_whole);
  /// Ends the input, from any thread, even while next() waits.
  void abandon() const;

  /// If so, looking ahead cannot keep anyone waiting.
  bool is_file() const;
  bool is_terminal() const;
  bool has_had_text() const { return has_had_text_; }
  bool has_byte_order_mark() const { return reader_.has_byte_order_mark(); }

 private:
  std::string name_;
  os::Descriptor file_;
  os::Pipe abandoned_;
  text::LineReader reader_;
  std::deque<text::Line> ahead_;
  bool has_had_text_ = false;
  std::pair<long long, long long> unjoined_;  ///< The first and last line of the latest failure.
};

/// One game to answer, or a line of a table that is only to be copied.
struct Request {
  std::string place;  ///< For messages: "line 3", "game 2".
  std::string text;
  std::string fault;  ///< Why it is refused unread.
  std::string row;    ///< What goes before the answer in a table.
  bool is_copied = false;
};

inline constexpr const char* overlong_game = "the game is over 1 MB long";

/// Whether text is waiting in a pipe or a file on standard input. None of it is read.
bool has_piped_input();

/// The library's reader, with the options, and with refusals that name the option that would help.
Reading read_text(std::string_view text, const Rules& rules, const Arguments& arguments);

/// Empty if there is nothing to warn of.
std::string warning_on(const Reading& reading);

/// How many moves the text has; empty if it is refused.
std::optional<int> moves_in(std::string_view text, const Arguments& arguments);

/// The one game of a command: `written` if there is one, or else all of --file. With neither, it
/// is the starting position. It warns of any other reading.
Reading read_one(const Arguments& arguments, const std::optional<std::string>& written,
                 const Rules& rules);

}  // namespace connect4::cli
