#include "cli/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "store/files.hpp"
#include "text/unicode.hpp"

namespace connect4::cli {

void print(std::string_view text) {
  if (!store::write_all(STDOUT_FILENO, text)) {
    throw std::system_error(errno, std::generic_category(), "cannot write the output");
  }
}

void complain(std::string_view words) {
  store::write_all(STDERR_FILENO, "connect4: " + text::printable(words) + "\n");
}

std::string status_text(const Position& position) {
  if (position.outcome() == Outcome::Draw) return "draw";
  const Player player = winner(position.outcome()).value_or(position.to_move());
  return std::string(player == Player::First ? "first" : "second") +
         (position.is_over() ? " wins" : " to move");
}

}  // namespace connect4::cli
