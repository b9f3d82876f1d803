// match and rate, with our bots and other people's.
#include <doctest/doctest.h>

#include <cmath>
#include <csignal>

#include "cli/commands.hpp"
#include "engine/rules/random.hpp"
#include "support/pty.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE("our own move command can be the outside bot, game after game") {
  const std::string outside =
      "run:" + connect4_command()[0] + " move --bot perfect --size 4x4 --connect 3";
  const Result result = run_connect4({"match", outside, "perfect", "--games", "4", "--size", "4x4",
                                      "--connect", "3", "--timeout", "60"});
  CHECK(result.out == outside + " against perfect: 2 wins, 0 draws, 2 losses\n");
  CHECK(result.err.empty());
}

TEST_CASE("a faulty bot loses each game, with the reason") {
  const auto check = [](const std::string& command, const char* timeout, const std::string& why) {
    const Result result =
        run_connect4({"match", "run:" + command, "800", "--games", "2", "--timeout", timeout});
    CHECK(result.out.ends_with(" against 800: 0 wins, 0 draws, 2 losses\n"));
    CHECK_MESSAGE(occurrences(result.err, why) == 2, result.err);
  };
  check("/nonesuch", "60", "crashed (exit status 127)");
  check("sleep 600", "0.05", "no answer within the time limit of 0.05 s");
  check("yes 4", "60", "flooded");
  check("while read game; do echo 9; done", "60", "there is no column 9");
  CHECK(run_connect4({"match", "run: ", "easy"}).status == 2);
  CHECK(run_connect4({"match", "run:cat", "easy", "--timeout", "nan"}).status == 2);
  CHECK(contains(run_connect4({"rate", "run:false"}).err, "cannot be rated"));
}

TEST_CASE("a match shows its progress, and its bot dies even if the match is killed") {
  const Home home;
  const std::string file = home.write("id", "");
  Pty pty(home,
          {"match", "run:sleep 600 & echo $! >" + file + "; wait", "easy", "--timeout", "600"});
  pty.expect("Game 1 of 100: 0 wins");
  wait_until([&] { return contents_of(file).ends_with('\n'); }, [] { return "the bot's start"; });
  const pid_t id = std::stoi(contents_of(file));
  REQUIRE(kill(id, 0) == 0);
  pty.child().signal(SIGKILL);
  wait_until([id] { return kill(id, 0) != 0; }, [] { return "the bot's end"; });
}

TEST_CASE("a performance finds a known strength within its margin, about 19 times in 20") {
  Random random(5);
  int within = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const int truth = 500 + 30 * trial;
    cli::Performance performance;
    for (int stage = 0; stage < 12; ++stage) {
      const Rating opponent = performance.rating();
      const double chance = 1 / (1 + std::pow(10, (opponent.value - truth) / 400.0));
      for (int game = 0; game < 25; ++game)
        performance.add(
            opponent, random.below(10'000) < chance * 10'000 ? model::Seat::One : model::Seat::Two);
    }
    CHECK(performance.margin() <= 50);
    within += std::abs(performance.rating().value - truth) <= performance.margin() ? 1 : 0;
  }
  CHECK(within >= 53);
}

TEST_CASE("rate finds the rating of a rated bot") {
  const Result result = run_connect4({"rate", "1000", "--games", "100", "--seed", "1"});
  REQUIRE(result.out.starts_with("1000: "));
  CHECK(std::abs(std::stoi(result.out.substr(6)) - 1000) < 120);
  CHECK(contains(result.out, " +/- "));
}

TEST_CASE("with --zero-based, a bot reads and answers columns from 0") {
  // It stacks the leftmost column, and stops if it is not shown its own first move as 0.
  const std::string bot = "run:while read -r g; do case $g in ''|0*) echo 0;; *) exit;; esac; done";
  const Result result = run_connect4({"match", bot, bot, "--games", "1", "--zero-based"});
  CHECK(contains(result.err, "after 111111"));
  CHECK(contains(result.err, "column 1 is full (counting from 1)"));
  CHECK(run_connect4({"rate", "easy", "--games", "2", "--zero-based"}).status == 0);
}
