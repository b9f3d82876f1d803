// Through a real sshd.
#include <doctest/doctest.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "support/pty.hpp"
#include "support/sshd.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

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

namespace {

void visit_as_a_stranger(bool with_pam) {
  const Home home;
  const Sshd sshd(block_in_manual(home), with_pam);
  const Result keyless = run(sshd.login_without_key());
  CHECK(contains(keyless.err, "ssh-keygen -t ed25519"));

  Pty ann(sshd.login("club", true, "ann"), {});
  ann.expect("Choose your name");
  ann.type("Ann\r\r");
  ann.expect("Your challenges");
  const Result named = run(sshd.login("connect4 club --plain", false, "bob"), "Bob\nwho\n");
  CHECK(contains(named.out, "Ann (800) seeks a game"));
  Pty bob(sshd.login("", true, "bob"), {});
  bob.expect("Play the bot");
  bob.type("c\r");
  ann.expect("Your move");
  ann.type("4");
  bob.expect("played column 4");
  // This client sends no locale.
  CHECK(contains(bob.output(), "↑↓"));
  CHECK(run(sshd.login("club status", false, "bob")).out == "Your turn in 1 game.\n");

  Pty host(sshd.login("connect4 host --plain", true, "cat"), {});
  const std::string user(text::trim(run({"id", "-un"}).out));
  host.expect("ssh -t -p " + sshd.port() + " " + user + "@127.0.0.1 join ");
}

}  // namespace

TEST_CASE("the manual's block serves a stranger: a key, the club in two keys, an invitation") {
  visit_as_a_stranger(false);
}

TEST_CASE("the manual's block serves a stranger with PAM too" * doctest::skip(geteuid() != 0)) {
  visit_as_a_stranger(true);
}

TEST_CASE("a kiosk's visitor gets ASCII by their locale or by asking, and Unicode by asking") {
  const Home home;
  const auto is_ascii = [&home](const std::string& locale, const std::string& request) {
    Pty visitor(connect4_command({"kiosk", "--store", home.path()}),
                {{"LANG", locale}, {"SSH_ORIGINAL_COMMAND", request}});
    visitor.expect("quit");
    return std::ranges::all_of(visitor.output(), [](unsigned char byte) { return byte < 0x80; });
  };
  CHECK_FALSE(is_ascii("", ""));
  CHECK(is_ascii("", "--ascii"));
  CHECK(is_ascii("xx_XX.ISO-8859-1", ""));
  CHECK_FALSE(is_ascii("xx_XX.ISO-8859-1", "connect4 --unicode"));
}
