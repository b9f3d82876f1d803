// What the terminal is able to show: its locale, its background and its description.
#include <langinfo.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <clocale>
#include <cstdint>
#include <string>

#include "os/files.hpp"
#include "terminal/curses.hpp"
#include "terminal/terminal.hpp"
#include "text/text.hpp"

// Last, because it makes macros of hundreds of ordinary words.
#include <term.h>

namespace connect4::terminal {
namespace {

std::string requested_locale() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string value = os::environment_variable(variable);
    if (!value.empty()) return text::lower(value);
  }
  return {};
}

/// One to four hexadecimal digits, as a share of the most that so many can say.
std::optional<double> intensity(std::string_view digits) {
  unsigned value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.empty() || digits.size() > 4) return std::nullopt;
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  return value / static_cast<double>((1U << (4 * digits.size())) - 1);
}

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

/// SSH does not pass COLORTERM on, but these terminals name themselves.
bool has_direct_colour(const std::string& term) {
  constexpr std::array names = {"xterm-kitty", "xterm-ghostty", "foot", "wezterm", "alacritty"};
  return std::ranges::count(names, term) > 0 ||
         (term == "xterm-256color" && os::environment_variable("COLORTERM") == "truecolor");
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

std::optional<ui::Background> background_in_reply(std::string_view reply) {
  if (!reply.starts_with("11;rgb:") && !reply.starts_with("11;rgba:")) return std::nullopt;
  // How bright red, green and blue each look to the eye.
  constexpr std::array weights = {0.299, 0.587, 0.114};
  const auto channels = text::split(reply.substr(reply.find(':') + 1), '/');
  if (channels.size() < weights.size()) return std::nullopt;
  double brightness = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const std::optional<double> share = intensity(channels[i]);
    if (!share) return std::nullopt;
    brightness += weights[i] * *share;
  }
  return ui::Background{brightness > 0.5};
}

std::optional<ui::Background> background_in_variable(std::string_view value) {
  const std::size_t last = value.rfind(';');
  if (last == std::string_view::npos) return std::nullopt;
  const auto colour = text::parse_number<unsigned>(value.substr(last + 1));
  if (!colour || *colour > 15) return std::nullopt;
  // White, and the bright colours but for bright black.
  return ui::Background{*colour == 7 || *colour > 8};
}

std::optional<std::string> choose_description(const std::string& term) {
  if (term.empty() || term == "dumb" || term == "unknown") return std::nullopt;
  if (has_direct_colour(term) && judge("xterm-direct") == Verdict::Usable) return "xterm-direct";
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
