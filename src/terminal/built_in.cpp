// Only `make static` links this. A file that is copied to a server cannot count on finding terminfo
// there, so it carries the descriptions that choose_description() falls back on.
#include <cstdlib>
#include <string>

#include "os/files.hpp"

#ifdef CONNECT4_TERMINALS

namespace {

/// Curses takes an encoded description in place of a folder. An empty name is the system's folder.
[[gnu::constructor]] void offer_descriptions() {
  const std::string places = connect4::os::environment_variable("TERMINFO_DIRS");
  setenv("TERMINFO_DIRS", (places + ":" + CONNECT4_TERMINALS).c_str(), 1);
}

}  // namespace

#endif
