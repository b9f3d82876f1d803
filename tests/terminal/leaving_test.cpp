// What a terminal sends by itself, such as mouse reports and replies, must never reach the shell.
#include <doctest/doctest.h>

#include <csignal>

#include "support/pty.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

const std::string status_request = "\x1b[5n";
const std::string status_report = "\x1b[0n";
const std::string mouse_off = "\x1b[?1003l";
const std::string mouse_report = "\x1b[<35;2;2M";
const std::string light_reply = "\x1b]11;rgb:ffff/f4f4/e3e3\x1b\\";

/// Lets the first request be answered, and leaves the later ones to the test.
void begin_slow_link(Pty& pty) {
  pty.expect(status_request);
  pty.answer_status(false);
}

/// Plays a terminal 100 ms away: it sends these bytes before the reset has reached it.
void cross_with_reset(Pty& pty, const std::string& bytes) {
  pty.expect(mouse_off);
  pty.expect(status_request);
  pty.read(100);
  pty.type(bytes + status_report);
}

void check_nothing_left(Pty& pty) {
  CHECK(pty.take_unread_input().empty());
  CHECK_FALSE(contains(pty.output(), "35;2;2M"));  // As it would be if echoed.
  CHECK_FALSE(contains(pty.output(), "[0n"));
  CHECK(pty.has_original_modes());
}

/// A shell with job control.
struct Job {
  Home home;
  Pty pty{{"bash", "--norc", "-i"},
          {{"HOME", home.path()}, {"PS1", "ready> "}, {"CONNECT4", connect4_command()[0]}}};

  void start(const std::string& command) {
    pty.expect("ready> ");
    pty.type(command + "\n");
    begin_slow_link(pty);
  }

  void suspend() {
    pty.type("\x1a");
    cross_with_reset(pty, mouse_report + mouse_report);
    pty.expect("Stopped");
    pty.expect("ready> ");
  }
};

}  // namespace

TEST_CASE("mouse reports that cross the link with a quit or a signal are discarded") {
  for (const auto& [keys, status] : {std::pair{"q", 0}, {"\x03", 128 + SIGINT}}) {
    const Home home;
    Pty pty(home, {"--hotseat", "--no-animation"});
    begin_slow_link(pty);
    pty.type("4");
    pty.expect("played");
    pty.type(keys);
    cross_with_reset(pty, "5" + mouse_report);
    CHECK(pty.finish() == status);
    check_nothing_left(pty);
    CHECK(home.saved_games() == Words{"4"});
  }
}

TEST_CASE("the answer to an earlier request does not end the wait") {
  const Home home;
  Pty pty(home, {"--hotseat", "--no-animation"});
  begin_slow_link(pty);
  std::string moves;
  for (const char column : std::string("12345")) {
    pty.type({&column, 1});
    home.await_saved(moves += column);
  }
  pty.expect(status_request);
  pty.type("q");
  pty.expect(mouse_off);
  pty.type(light_reply + status_report);
  pty.expect(status_request);
  pty.read(100);
  pty.type(mouse_report + status_report);
  CHECK(pty.finish() == 0);
  check_nothing_left(pty);
}

TEST_CASE("a terminal that never answers is left all the same") {
  const Home home;
  Pty pty(home, {"--hotseat"});
  pty.answer_status(false);
  pty.expect("help");
  pty.type("q");
  CHECK(pty.finish() == 0);
  check_nothing_left(pty);
}

TEST_CASE_FIXTURE(Job, "Ctrl-Z stops a parent script too, but only once the mouse is silent") {
  start("sh -c '\"$CONNECT4\" --hotseat; echo ended $?'");
  suspend();
  pty.answer_status(true);
  pty.type("fg\n");
  pty.expect("help");
  pty.type("\x13");
  pty.type("4");
  pty.expect("played");
  pty.type("q");
  pty.expect("ended 0");
  CHECK_FALSE(contains(pty.output(), "2;2M"));
}

TEST_CASE_FIXTURE(Job, "Ctrl-Z stops the clock, in either face") {
  std::string face;
  SUBCASE("on the full screen") {
    face = "--no-animation";
  }
  SUBCASE("line by line") {
    face = "--plain";
  }
  pty.type("\"$CONNECT4\" --hotseat --clock 2s " + face + "\n");
  pty.expect("to move");
  pty.type(face == "--plain" ? "4\n" : "4");
  pty.expect("played");
  pty.type("\x1a");
  pty.expect("Stopped");
  pty.type("sleep 2; fg\n");
  pty.expect(face == "--plain" ? "--hotseat" : "to move");
  pty.type(face == "--plain" ? "5\nq\n" : "5q");
  pty.expect("Moves: 45");
}

TEST_CASE_FIXTURE(Job, "a stopped game can be killed") {
  start("\"$CONNECT4\" --hotseat");
  suspend();
  pty.type("game=$(jobs -p); kill %1; timeout 50 tail -s 0.01 --pid=$game -f /dev/null\n");
  pty.expect("Terminated");
}

TEST_CASE("the background is asked for after the first frame, and its reply plays no move") {
  const Home home;
  Pty pty(home, {"--hotseat"});
  pty.expect("help");
  pty.expect("\x1b]11;?\a");
  pty.type(light_reply + "7");
  home.await_saved("7");
}

TEST_CASE("terminals that would print the question about the background are not asked") {
  for (const char* term : {"linux", "vt100"}) {
    const Home home;
    Pty pty(home, {"--hotseat"}, {{"TERM", term}});
    pty.expect(status_request);
    CHECK_FALSE(contains(pty.output(), "\x1b]11"));
  }
}

TEST_CASE("a terminal that says it is light gets the light theme, on its own background") {
  const auto first_frames = [](const Words& options, const Environment& environment) {
    const Home home;
    Pty pty(home, options, environment);
    pty.expect(status_request);
    return pty.output();
  };
  const std::string light =
      first_frames({"--hotseat", "--theme", "light"}, {{"COLORFGBG", "0;15"}});
  // Only on a terminal that is not known to be light is white paper painted.
  CHECK(first_frames({"--hotseat", "--theme", "light"}, {}) != light);
  CHECK(first_frames({"--hotseat"}, {{"COLORFGBG", "0;15"}}) == light);
  CHECK(first_frames({"--hotseat"}, {{"COLORFGBG", "15;0"}}) != light);
}
