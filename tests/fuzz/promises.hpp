// What must hold of any bytes given to each parser. The fuzz targets and the tests share these.
#pragma once

#include <span>
#include <string_view>

namespace connect4::testing {

struct Parser {
  std::string_view name;
  /// Throws std::logic_error if a promise is broken.
  void (*check)(std::string_view bytes);
};

std::span<const Parser> parsers();

}  // namespace connect4::testing
