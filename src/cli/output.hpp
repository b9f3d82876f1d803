#pragma once

#include <string>
#include <string_view>

#include "connect4/position.hpp"

namespace connect4::cli {

/// Writes to standard output at once. Throws if it cannot, so that no answer is lost in silence.
void print(std::string_view text);
/// Writes a line to standard error, under the program's name and without control characters.
void complain(std::string_view words);
/// "first to move", "second wins", "draw".
std::string status_text(Outcome outcome, Player to_move);
inline std::string status_text(const Position& position) {
  return status_text(position.outcome(), position.to_move());
}

}  // namespace connect4::cli
