#include "cli/output.hpp"

#include <unistd.h>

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

std::string status_text(Outcome outcome, Player to_move) {
  if (outcome == Outcome::Draw) return "draw";
  const Player player = winner(outcome).value_or(to_move);
  return std::string(player == Player::First ? "first" : "second") +
         (winner(outcome) ? " wins" : " to move");
}

}  // namespace connect4::cli
