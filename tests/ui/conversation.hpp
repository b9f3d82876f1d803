// The fixture of the line-by-line tests: a hot-seat game in a home of its own.
#pragma once

#include <doctest/doctest.h>

#include "support/line_driver.hpp"
#include "support/wait.hpp"

namespace connect4::testing {

struct Conversation : Home, LineDriver {
  Conversation() : LineDriver(static_cast<const Home&>(*this)) { type("hotseat"); }

  bool says(std::string_view line, std::string_view words) {
    const std::string said = type(line);
    if (!contains(said, words)) MESSAGE(said);
    return contains(said, words);
  }
  void play(std::string_view moves) {
    for (const char column : moves) type({&column, 1});
  }
};

}  // namespace connect4::testing
