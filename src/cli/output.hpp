#pragma once

#include <string>
#include <string_view>

#include "connect4/position.hpp"
#include "text/json.hpp"

namespace connect4::cli {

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

}  // namespace connect4::cli
