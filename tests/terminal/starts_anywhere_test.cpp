// The real binary on a real pty, under odd terminals and locales.
#include <doctest/doctest.h>

#include <algorithm>

#include "support/pty.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// Everything sent while a game is played on the full screen.
std::string whole_game(const Environment& environment, Words options = {}) {
  const Home home;
  home.write(".config/connect4/config", "name2 = Zoë\n");
  options.insert(options.end(), {"--hotseat", "--no-animation"});
  Pty pty(home, options, environment);
  pty.expect("help");
  pty.type("1212121");
  pty.expect("wins!");
  pty.type("q");
  CHECK(pty.finish() == 0);
  CHECK(pty.has_original_modes());
  CHECK_FALSE(contains(pty.output(), "line by line"));
  return pty.output();
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
}

/// Whether it holds ESC [ n b.
bool has_repeat(std::string_view bytes) {
  for (auto at = bytes.find("\x1b["); at != std::string_view::npos;
       at = bytes.find("\x1b[", at + 1)) {
    const std::size_t end = bytes.find_first_not_of("0123456789", at + 2);
    if (end != std::string_view::npos && bytes[end] == 'b') return true;
  }
  return false;
}

}  // namespace

TEST_CASE("an unknown TERM falls back to a known one") {
  for (const char* term : {"xterm-nonesuch", "made-up", "tmux-9000", "../../etc/passwd"}) {
    CHECK(contains(whole_game({{"TERM", term}}), "48;5;"));
  }
}

TEST_CASE("each depth of colour gets only its own codes") {
  CHECK(contains(whole_game({}), "\x1b[48;5;196m"));
  for (const Environment& environment : {Environment{{"TERM", "xterm-direct"}},
                                         {{"TERM", "xterm-kitty"}},
                                         {{"COLORTERM", "truecolor"}}})
    CHECK(contains(whole_game(environment), "\x1b[48:2::30:80:200m"));
  CHECK(contains(whole_game({{"TERM", "xterm-16color"}}), "\x1b[101m"));
  for (const char* term : {"xterm", "linux", "screen", "ansi"}) {
    const std::string sent = whole_game({{"TERM", term}});
    CHECK(contains(sent, "\x1b[41m"));
    CHECK_FALSE(contains(sent, "48;5;"));
  }
  for (const Environment& environment :
       {Environment{{"TERM", "vt100"}}, {{"TERM", "vt52"}}, {{"NO_COLOR", "1"}}}) {
    const std::string sent = whole_game(environment);
    CHECK(contains(sent, "*x*"));
    CHECK_FALSE((contains(sent, "48;5;") || contains(sent, "\x1b[41m")));
  }
}

TEST_CASE("each frame is sent whole, and the menu's entries come before its picture") {
  const Home home;
  Pty pty(home, {});
  for (const char* part : {"\x1b[?2026h", "Settings", "\x1b[?2026l", "\x1b[?2026h"})
    pty.expect(part);
  CHECK(pty.output().find("Settings") < pty.output().find("48;5;"));
  pty.expect("48;5;26m");
  pty.expect("\x1b[?2026l");
  pty.type("q");
  CHECK(pty.finish() == 0);
  CHECK_FALSE(contains(whole_game({{"TERM", "linux"}}), "2026"));
}

TEST_CASE("without UTF-8 only ASCII is sent") {
  CHECK(is_ascii(whole_game({{"LANG", "C"}})));
  CHECK(is_ascii(whole_game({{"LANG", ""}})));
  CHECK(is_ascii(whole_game({{"LC_ALL", "xx_XX.ISO-8859-1"}})));
  CHECK(is_ascii(whole_game({}, {"--ascii"})));
}

TEST_CASE("no character is repeated with REP, which many an xterm lacks") {
  CHECK_FALSE(has_repeat(whole_game({{"LANG", "C"}, {"TERM", "xterm"}})));
  CHECK_FALSE(has_repeat(whole_game({{"LANG", "C"}, {"NO_COLOR", "1"}})));
  CHECK_FALSE(has_repeat(whole_game({{"NO_COLOR", "1"}}, {"--ascii"})));
}

TEST_CASE("an uninstalled UTF-8 locale still gets round discs") {
  CHECK(contains(whole_game({{"LANG", "xx_XX.UTF-8"}}), "▆"));
  CHECK(contains(whole_game({{"LC_TIME", "xx_XX.UTF-8"}}), "▆"));
}

TEST_CASE("a CJK locale gets names as they are, and no shape of doubtful width") {
  for (const char* locale : {"ja_JP.UTF-8", "zh_CN.utf8", "ko_KR.UTF-8"}) {
    const std::string sent = whole_game({{"LANG", locale}});
    CHECK(contains(sent, "Zoë"));
    CHECK_FALSE(contains(sent, "\xe2"));  // Arrows, box lines, blocks and circles all start so.
  }
}

TEST_CASE("stale LINES and COLUMNS do not pin the size") {
  CHECK(contains(whole_game({{"LINES", "5"}, {"COLUMNS", "10"}}), "Classic 7x6"));
}

TEST_CASE("a dumb terminal, or none named, gets the line-by-line game") {
  for (const char* term : {"dumb", ""}) {
    const Home home;
    Pty pty(home, {"--hotseat"}, {{"TERM", term}});
    pty.expect("ssh -t");
    pty.type("4\n\x04");
    CHECK(pty.finish() == 0);
    CHECK(contains(pty.output(), "Player 1 played column 4"));
    CHECK_FALSE(contains(pty.output(), "\x1b"));
  }
}
