// Where commands get their games, from arguments, a file or standard input, and how they write
// their answers: as lines, as a table or as JSON.
#pragma once

#include <atomic>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/arguments.hpp"
#include "connect4/notation.hpp"
#include "connect4/position.hpp"
#include "connect4/rules.hpp"
#include "os/files.hpp"
#include "os/process.hpp"
#include "text/formats.hpp"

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

/// Writes to standard output at once. Throws if it cannot, so that no answer is lost in silence.
void print(std::string_view text);
/// Writes a line to standard error, under the program's name and without control characters.
void complain(std::string_view words);

/// A line on standard error for a person who is waiting. Without a terminal it is silent.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  /// The words are ASCII, and fit a line.
  void show(const std::string& words);
  /// Call this before anything else is written.
  void erase();

 private:
  std::size_t width_ = 0;
};

/// The fields variant, columns, rows and inarow.
text::Json rules_json(const Rules& rules);
/// "first" or "second".
std::string player_text(Player player);
/// "first to move", "second wins", "draw".
std::string status_text(Outcome outcome, Player to_move);
inline std::string status_text(const Position& position) {
  return status_text(position.outcome(), position.to_move());
}

/// What a command takes a pipe for. A file may always be read ahead, and a terminal never.
enum class Pace : std::uint8_t {
  Conversation,  ///< A program that waits for each answer, even to a blank line.
  Stream,        ///< Games to be answered as they arrive.
  Document,      ///< The same as a file.
};

/// Parts the input of a batch into games: a line each, or all the lines of a drawn board, a record
/// or a pair of brackets. That depends on the text and the kind of input, never on when the bytes
/// arrive.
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

/// The column of games, if the input has a header that needs no --column: one with a column for
/// each cell, or with games and a "score" for --check.
std::optional<std::string> evident_column(Input& input, const Arguments& arguments);

/// For --column: reads a table a row at a time, and writes it again with more columns.
class Sheet {
 public:
  /// Reads as far as the header. Throws Error if the column is not there. With --check, each
  /// request is the game, a tab, and the column "score".
  Sheet(Input& input, const Arguments& arguments, const std::string& column,
        std::vector<std::string> added);

  std::optional<Request> next();
  /// The row of the output. Missing cells are left empty.
  std::string answered(const Request& request, std::vector<std::string> cells,
                       std::string_view error) const;

 private:
  using Fields = std::vector<std::string>;
  struct Row {
    text::Line line;
    Fields fields;
  };

  std::optional<Row> read_row();
  bool find_column(const Row& row);
  void take_first_row(const Row& row);
  std::string game_in(const Fields& fields) const;
  Request request_for(Row row) const;

  Input& input_;
  const Arguments& arguments_;
  std::vector<std::string> added_;
  std::string name_;  ///< In lower case; empty if the column was given by its number.
  std::size_t column_ = 0;
  std::vector<std::size_t> cells_;           ///< If the column is a cell of a board, all of those.
  std::optional<std::size_t> score_column_;  ///< With --check.
  std::size_t width_ = 0;                    ///< 0 until the header or the first row is found.
  char separator_ = ',';
  bool is_separator_given_ = false;
  std::deque<Request> ready_;
};

/// An answer, ready to be a line, the cells of a table or JSON.
struct Reply {
  explicit Reply(const Reading& reading);

  Reply& add(std::string_view name, const std::string& value) { return add(name, value, value); }
  Reply& add(std::string_view name, int value) { return add(name, value, std::to_string(value)); }
  Reply& add(std::string_view name, const text::Json& value, const std::string& cell);

  std::string game;
  std::string warning;
  std::vector<std::string> cells;
  text::Json json;
};

/// One thread at a time may call next(), and one the functions that write. Any may call read().
class Batch {
 public:
  /// The games are the operands, or else the input. `columns` names the cells of a Reply.
  Batch(const Arguments& arguments, std::vector<std::string> columns, Pace pace = Pace::Stream);

  /// Reads and answers the games in turn, and gives the exit status. An Error refuses one game.
  int answer_each(const std::function<void(const Request&, const Reading&)>& answer);

  /// Throws Error if the input holds no game, or goes on and on without one.
  std::optional<Request> next();
  /// Makes next() give up, from any thread.
  void abandon() const;
  /// Throws BadGame.
  Reading read(const Request& request) const;

  /// Writes a request that is only to be copied, and says whether it was one.
  bool pass_on(const Request& request) const;
  void deliver(const Request& request, const Reply& reply) const;
  /// Reports a request that cannot be answered; the rest go on.
  void refuse(const Request& request, std::string_view why);
  bool writes_table() const { return writes_table_; }
  bool is_empty() const { return games_taken_ == 0; }
  int exit_status() const { return refused_ ? exit_failure : exit_success; }

 private:
  std::optional<Request> next_game();
  std::optional<Request> next_written();

  const Arguments& arguments_;
  Rules rules_;
  bool is_json_;
  bool writes_table_ = false;
  std::optional<Input> input_;
  std::optional<GameLines> lines_;
  std::optional<Sheet> sheet_;
  std::deque<Request> listed_;  ///< The games of a list that are still to come.
  std::size_t operands_taken_ = 0;
  long long games_taken_ = 0;
  mutable std::atomic<int> unread_ = 0;  ///< Since the last game that could be read.
  bool refused_ = false;
};

/// Whether the line of solve --check is names, such as "game,score".
bool is_claim_header(std::string_view line, const Arguments& arguments);

}  // namespace connect4::cli
