// The line-by-line game without a terminal, on a clock that moves only when told to.
#pragma once

#include <string>

#include "support/home.hpp"
#include "ui/lines/line_game.hpp"

namespace connect4::testing {

class LineDriver {
 public:
  explicit LineDriver(const Home& home);

  /// Types a line, waits for the next prompt, and returns what was said.
  std::string type(std::string_view line);
  /// Returns what was said meanwhile.
  std::string advance(Duration time);

  play::Profile profile;
  ui::LineGame game;

 private:
  std::string said_;
  Instant now_;
};

}  // namespace connect4::testing
