// The libFuzzer entry for the parser that the PARSER variable names.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "fuzz/promises.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace connect4::testing;
  static const char* const name = std::getenv("PARSER");
  static const auto parser =
      std::ranges::find(parsers(), name != nullptr ? name : "", &Parser::name);
  if (parser == parsers().end()) std::abort();
  parser->check({reinterpret_cast<const char*>(data), size});
  return 0;
}
