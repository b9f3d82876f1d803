// Friends who share one home, where either one's copy of the game may be the latest.
#include <doctest/doctest.h>

#include <csignal>

#include "os/process.hpp"
#include "support/home.hpp"
#include "support/pty.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE("with one home, resuming takes the seat of whoever is stuck" *
          doctest::skip(!os::exists("/proc/self/status"))) {
  const Home home;
  Pty host(home, {"host", "--plain"});
  host.expect("Waiting for Guest");
  const std::string code = host.output().substr(host.output().find("join ") + 5, 14);
  Pty guest(home, {"join", code, "--plain"});
  guest.expect("Waiting for");
  const auto stop = [](Pty& side) {
    kill(side.child().id(), SIGSTOP);
    wait_until([&] { return os::is_stopped(side.child().id()); }, [] { return "a stop"; });
  };
  stop(guest);
  host.type("best-of 3\n4\n");
  host.expect("for the next game");
  host.expect("played column 4");
  Pty new_guest(home, {"--resume", "--plain"});
  new_guest.expect("Your move.");
  new_guest.type("5\n");
  new_guest.expect("played column 5");
  CHECK_FALSE(host.child().status());
  stop(host);
  Pty new_host(home, {"--resume", "--plain"});
  new_host.expect("Your move.");
  CHECK(host.finish() == 128 + SIGTERM);
  CHECK(home.saved_games() == Words{"45", "45"});
}
