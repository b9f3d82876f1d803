// A line of solve --check: a game, and the score that it is said to have.
#pragma once

#include <string>
#include <string_view>

#include "cli/arguments.hpp"

namespace connect4::cli {

struct Claim {
  std::string game;
  int score = 0;
};

/// The two may be the fields of a table's row. Throws Error.
Claim read_claim(std::string_view line);
/// Whether the line is names, such as "game,score".
bool is_claim_header(std::string_view line, const Arguments& arguments);

}  // namespace connect4::cli
