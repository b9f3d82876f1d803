// The fuzzers' seeds, and every input with which they ever found a fault.
#include <doctest/doctest.h>

#include "fuzz/promises.hpp"
#include "support/home.hpp"

using namespace connect4;

TEST_CASE("each parser keeps its promises on its corpus") {
  for (const testing::Parser& parser : testing::parsers()) {
    const std::string folder = "tests/fuzz/corpus/" + std::string(parser.name) + "/";
    REQUIRE_FALSE(os::list_folder(folder).empty());
    for (const std::string& name : os::list_folder(folder)) {
      INFO(folder, name);
      CHECK_NOTHROW(parser.check(testing::contents_of(folder + name)));
    }
  }
}
