#include "cli/output.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "os/files.hpp"
#include "text/unicode.hpp"

namespace connect4::cli {

void print(std::string_view text) {
  if (!os::write_all(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

void complain(std::string_view words) {
  os::write_all(STDERR_FILENO, "connect4: " + text::printable(words) + "\n");
}

void ProgressLine::show(const std::string& words) {
  if (isatty(STDERR_FILENO) == 0) return;
  width_ = std::max(width_, words.size());
  os::write_all(STDERR_FILENO, "\r" + words + std::string(width_ - words.size(), ' '));
}

/// With spaces, which every terminal understands.
void ProgressLine::erase() {
  if (width_ > 0) os::write_all(STDERR_FILENO, "\r" + std::string(width_, ' ') + "\r");
  width_ = 0;
}

text::Json rules_json(const Rules& rules) {
  return text::Json::object()
      .add("variant", rules.variant().name)
      .add("columns", rules.width())
      .add("rows", rules.height())
      .add("inarow", rules.connect());
}

std::string player_text(Player player) {
  return player == Player::First ? "first" : "second";
}

std::string status_text(Outcome outcome, Player to_move) {
  if (outcome == Outcome::Draw) return "draw";
  return player_text(winner(outcome).value_or(to_move)) + (winner(outcome) ? " wins" : " to move");
}

}  // namespace connect4::cli
