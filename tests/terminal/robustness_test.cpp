// The real binary on a real pty, under signals, dropped links and floods.
#include <doctest/doctest.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <iterator>

#include "os/files.hpp"
#include "support/games.hpp"
#include "support/pty.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct HotSeat {
  Home home;
  Pty pty{home, {"--hotseat"}};

  HotSeat() { pty.expect("help"); }

  void check_restored() const {
    CHECK(pty.has_original_modes());
    const auto ends_with = [this](const char* last, const char* earlier) {
      const std::size_t at = pty.output().rfind(last);
      return at != std::string::npos && at > pty.output().rfind(earlier);
    };
    CHECK(ends_with("\x1b[?1049l", "\x1b[?1049h"));
    CHECK(ends_with("\x1b[?1003l", "\x1b[?1003h"));
    CHECK(ends_with("\x1b[?2004l", "\x1b[?2004h"));
    CHECK(ends_with("\x1b[?25h", "\x1b[?25l"));
    CHECK(ends_with("\x1b[?1l", "\x1b[?1h"));
  }

  void check_resumes(const std::string& moves) const {
    Pty again(home, {"--resume"});
    again.expect("help");
    again.type("7");
    home.await_saved(moves + "7");
    CHECK(home.saved_games().size() == 1);
  }
};

/// ThreadSanitizer cannot run a signal's handler on a thread that it has not yet set up.
bool is_at_work(const std::string& thread) {
  constexpr std::size_t user_ticks = 13;
  std::ifstream status("/proc/" + thread + "/task/" + thread + "/stat");
  const Words fields{std::istream_iterator<std::string>(status), {}};
  return fields.size() > user_ticks && std::stoi(fields[user_ticks]) >= 2;
}

}  // namespace

TEST_CASE_FIXTURE(HotSeat, "quitting restores the terminal, and leaves the board and moves") {
  pty.type("4453q");
  CHECK(pty.finish() == 0);
  check_restored();
  const std::string after = pty.output().substr(pty.output().rfind("\x1b[?1049l"));
  CHECK(contains(after, "| .  . [o] x  x  .  . |"));
  CHECK(contains(after, "Moves: 4453"));
}

TEST_CASE("every signal that can be caught restores the terminal and keeps the game") {
  for (const int signal :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1, SIGALRM, SIGABRT, SIGSEGV, SIGTRAP, SIGSYS}) {
    INFO(signal);
    HotSeat game;
    game.pty.type("44");
    game.home.await_saved("44");
    game.pty.child().signal(signal);
    CHECK(game.pty.finish() == 128 + signal);
    game.check_restored();
    CHECK(game.home.saved_games() == Words{"44"});
  }
}

TEST_CASE("a crash in the bot's thread restores the terminal") {
  const Home home;
  Pty pty(home, {"--bot", "perfect", "--size", "9x9"});
  pty.expect("help");
  pty.type("4");
  const pid_t game = pty.child().id();
  wait_until(
      [&] {
        for (const std::string& thread :
             os::list_folder("/proc/" + std::to_string(game) + "/task")) {
          if (std::stoi(thread) != game && is_at_work(thread))
            syscall(SYS_tgkill, game, std::stoi(thread), SIGSEGV);
        }
        pty.read();
        return pty.child().status().has_value();
      },
      [] { return "the crash"; });
  CHECK(pty.finish() == 128 + SIGSEGV);
  CHECK(pty.has_original_modes());
}

TEST_CASE("a crash gives the window its own title back") {
  const Home home;
  const Home other;
  Pty host(home, {"host"});
  host.expect("connect4 join ");
  host.expect("help");
  const std::string code = host.output().substr(host.output().find("connect4 join ") + 14, 14);
  Pty guest(other, {"join", code});
  host.expect("\x1b[22;2t");
  host.child().signal(SIGSEGV);
  CHECK(host.finish() == 128 + SIGSEGV);
  CHECK(occurrences(host.output(), "\x1b[22;2t") == occurrences(host.output(), "\x1b[23;2t"));
}

TEST_CASE_FIXTURE(HotSeat, "a move that has been shown survives kill -9") {
  pty.type("3");
  pty.expect("played");
  pty.child().signal(SIGKILL);
  pty.finish();
  check_resumes("3");
}

TEST_CASE("a dropped link ends the program, also where SIGHUP is ignored") {
  for (const char* prefix : {"", "trap '' HUP; "}) {
    const Home home;
    Pty pty({"sh", "-c", std::string(prefix) + "exec \"$0\" --bot expert", connect4_command()[0]},
            {{"HOME", home.path()}});
    pty.expect("help");
    pty.type("4");
    pty.expect("thinking");
    pty.hang_up();
    CHECK(pty.child().wait() == 128 + SIGHUP);
    CHECK(home.saved_games().at(0).starts_with("4"));
  }
}

TEST_CASE_FIXTURE(HotSeat, "a burst of keys loses none, whatever comes between them") {
  std::string burst;
  for (const char column : drawn_game)
    burst +=
        std::string("\x1b[15~\x1b[200~q4n\x1b[201~\x1bO") + static_cast<char>('p' + column - '0');
  pty.type(burst);
  home.await_saved(std::string(drawn_game));
}

TEST_CASE_FIXTURE(HotSeat, "any resize at any moment is survived") {
  std::string moves;
  for (const Size size :
       {Size{1, 1}, Size{30, 10}, Size{480, 154}, Size{0, 0}, Size{2, 60000}, Size{80, 24}}) {
    moves += "4";
    pty.type("4");
    pty.resize(size);
    wait_until([&] { return pty.read() == 0 && home.saved_games() == Words{moves}; },
               [&] { return moves; });
  }
  pty.type("4");
  pty.expect("full");
}

TEST_CASE_FIXTURE(HotSeat, "while the link is backed up, play goes on and frames are skipped") {
  pty.expect("\x1b[5n");  // The first frame is whole.
  pty.hold_output(true);
  std::string moves;
  for (const char column : std::string("1212121")) {
    pty.type({&column, 1});
    home.await_saved(moves += column);
  }
  const std::size_t before = pty.output().size();
  pty.hold_output(false);
  pty.expect("wins!");
  CHECK_FALSE(contains(pty.output().substr(before), "to move"));
  CHECK(pty.output().size() - before < 4000);
}

TEST_CASE("frames wait for a terminal that has fallen behind with its answers") {
  const auto bytes_for_a_game = [](bool keeps_up) {
    const Home home;
    Pty pty(home, {"--hotseat", "--no-animation"});
    pty.expect("\x1b[5n");
    pty.answer_status(keeps_up);
    const std::size_t before = pty.output().size();
    // Each move is saved before the next is typed, so each could have a frame of its own.
    std::string moves;
    for (const char column : drawn_game.substr(0, 41)) {
      pty.type({&column, 1});
      home.await_saved(moves += column);
      pty.read();
    }
    return pty.output().size() - before;
  };
  CHECK(bytes_for_a_game(false) < bytes_for_a_game(true) * 2 / 3);
}

TEST_CASE_FIXTURE(HotSeat, "Ctrl-S does not freeze the picture") {
  pty.type("\x13");
  pty.type("4");
  pty.expect("played");
  pty.type("q");
  CHECK(pty.finish() == 0);
  check_restored();
}

TEST_CASE_FIXTURE(HotSeat, "SIGTERM ends the program even when nothing can be written") {
  pty.type("4");
  home.await_saved("4");
  pty.hold_output(true);
  pty.child().signal(SIGTERM);
  CHECK(pty.child().wait() == 128 + SIGTERM);
  CHECK(pty.has_original_modes());
}

TEST_CASE_FIXTURE(HotSeat, "y sends the game to the clipboard") {
  pty.type("4453y");
  pty.expect("\x1b]52;c;NDQ1Mw==\a");
}

TEST_CASE("with no home or no room, there is one warning and the game goes on") {
  const Home home;
  for (const char* setup : {"unset HOME", "HOME=/dev/null", "ulimit -f 0"}) {
    INFO(setup);
    Pty pty(
        {"sh", "-c", std::string(setup) + "; exec \"$0\" --hotseat --plain", connect4_command()[0]},
        {{"HOME", home.path()}});
    pty.type("1\n2\n1\n2\n1\n2\n1\nq\n");
    CHECK(pty.finish() == 0);
    CHECK(occurrences(pty.output(), "cannot save") == 1);
    CHECK(contains(pty.output(), "Player 1 wins!"));
  }
  CHECK(os::list_folder(home.folders().state + "/unfinished").empty());
}
