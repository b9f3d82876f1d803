#include "connect4/version.hpp"

namespace connect4 {

std::string_view library_version() {
  return version;
}

}  // namespace connect4
