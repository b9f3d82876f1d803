// The games of a command that takes many, and their answers: as lines, as a table or as JSON.
#pragma once

#include <atomic>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/game_lines.hpp"
#include "cli/sheet.hpp"
#include "text/json.hpp"

namespace connect4::cli {

/// An answer, ready for any of the three.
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
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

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

}  // namespace connect4::cli
