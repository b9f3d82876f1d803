#include "terminal/locale.hpp"

#include <langinfo.h>

#include <clocale>
#include <string>

#include "os/files.hpp"
#include "text/words.hpp"

namespace connect4::terminal {
namespace {

std::string requested_locale() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string value = os::environment_variable(variable);
    if (!value.empty()) return text::lower(value);
  }
  return {};
}

}  // namespace

Charset adopt_locale() {
  const std::string name = requested_locale();
  // A locale that is not installed here still tells what the terminal at the far end speaks.
  const bool asks_for_utf8 = name.find("utf") != std::string::npos;
  if (std::setlocale(LC_CTYPE, "") == nullptr && asks_for_utf8) std::setlocale(LC_CTYPE, "C.UTF-8");
  const std::string language = name.substr(0, name.find_first_of("_.@"));
  return {.utf8 = std::string_view(nl_langinfo(CODESET)) == "UTF-8",
          .wide_shapes = language == "zh" || language == "ja" || language == "ko"};
}

}  // namespace connect4::terminal
