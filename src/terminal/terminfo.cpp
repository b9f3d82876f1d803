#include "terminal/terminfo.hpp"

#include <unistd.h>

#include <array>
#include <cstdint>

#include "terminal/curses.hpp"

// Last, because it makes macros of hundreds of ordinary words.
#include <term.h>

namespace connect4::terminal {
namespace {

enum class Verdict { Unknown, Dumb, Usable };

Verdict judge(const std::string& name) {
  int status = 0;
  if (setupterm(name.c_str(), STDOUT_FILENO, &status) != OK) {
    return status == 1 ? Verdict::Dumb : Verdict::Unknown;  // 1 is a printing terminal.
  }
  const bool usable = !capability("cup").empty();
  del_curterm(cur_term);
  return usable ? Verdict::Usable : Verdict::Dumb;
}

}  // namespace

std::optional<std::string> choose_description(const std::string& term) {
  if (term.empty() || term == "dumb" || term == "unknown") return std::nullopt;
  const bool multiplexed = term.starts_with("screen") || term.starts_with("tmux");
  const std::string family = multiplexed ? "screen" : "xterm";
  for (const std::string& name : {term, family + "-256color", family, std::string("vt100")}) {
    const Verdict verdict = judge(name);
    if (verdict == Verdict::Usable) return name;
    if (verdict == Verdict::Dumb) break;
  }
  return std::nullopt;
}

std::string capability(const char* name) {
  const char* value = tigetstr(name);
  if (value == nullptr || reinterpret_cast<std::intptr_t>(value) == -1) return {};
  std::string bytes = value;
  for (std::size_t at = 0; (at = bytes.find("$<")) != std::string::npos;) {
    bytes.erase(at, std::min(bytes.find('>', at), bytes.size()) - at + 1);
  }
  return bytes;
}

bool speaks_ansi() {
  return capability("cup").starts_with("\x1b[");
}

InputDecoder::Sequences key_sequences() {
  constexpr auto names = std::to_array<std::pair<const char*, ui::Key>>({
      {"kcub1", ui::key::left},
      {"kcuf1", ui::key::right},
      {"kcuu1", ui::key::up},
      {"kcud1", ui::key::down},
      {"khome", ui::key::home},
      {"kend", ui::key::end},
      {"kpp", ui::key::page_up},
      {"knp", ui::key::page_down},
  });
  InputDecoder::Sequences sequences;
  for (const auto& [name, key] : names) sequences.emplace_back(capability(name), key);
  return sequences;
}

}  // namespace connect4::terminal
