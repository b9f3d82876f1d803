// Through a real sshd.
#include <doctest/doctest.h>
#include <unistd.h>

#include <csignal>

#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct Server {
  Home home;
  Sshd sshd;

  std::string game(const std::string& options) const {
    return "echo $$ >" + home.path() +
           "/pid; exec env -u XDG_STATE_HOME -u XDG_CONFIG_HOME HOME=" + home.path() + " '" +
           connect4_command()[0] + "' " + options;
  }

  bool game_is_running() const {
    // An orphan that nobody has collected still has an entry, but no longer a program.
    const std::string id = std::to_string(std::stoi(contents_of(home.path() + "/pid")));
    return access(("/proc/" + id + "/exe").c_str(), F_OK) == 0;
  }
};

}  // namespace

TEST_CASE_FIXTURE(Server, "over SSH: play, lose the connection, come back and finish") {
  Pty first(sshd.login(game("--hotseat")), {{"TERM", "xterm-from-the-future"}});
  first.expect("help");
  first.type("1212");
  home.await_saved("1212");
  REQUIRE(game_is_running());
  first.child().signal(SIGKILL);
  wait_until([this] { return !game_is_running(); }, [] { return "the game's exit"; });

  Pty second(sshd.login(game("")), {});
  second.expect("Continue");
  second.type("\r121");
  second.expect("wins!");
  second.type("q");
  CHECK(second.finish() == 0);
  CHECK(home.saved_games() == Words{"1212121"});
}

TEST_CASE_FIXTURE(Server, "over SSH without -t: a word about it, and a game line by line") {
  const Result result = run(sshd.login(game("--hotseat"), false), "4\n");
  CHECK(result.status == 0);
  CHECK(contains(result.err, "ssh -t"));
  CHECK(contains(result.out, "Player 1 played column 4"));
}
