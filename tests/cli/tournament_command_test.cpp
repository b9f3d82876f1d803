#include <doctest/doctest.h>

#include "support/process.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE("connect4 tournament starts at once, and --resume continues it") {
  const Home home;
  const Result first =
      run_connect4({"tournament", "Ann", "Bob", "Cy", "--size", "5x4"}, "resign\nnew\n3\n", &home);
  CHECK(contains(first.out, "Bob played column 3"));
  const Result second = run_connect4({"tournament", "--resume"}, "resign\nnew\nresign\n", &home);
  CHECK(contains(second.out, "Classic 5x4"));
  CHECK(contains(second.out, "\nBob wins the tournament.\n"));
  CHECK(occurrences(run_connect4({"games"}, "", &home).out, "Cy") == 2);
}

TEST_CASE("a new tournament keeps the unfinished one, and says how to go back to it") {
  const Home home;
  run_connect4({"tournament", "Ann", "Bob", "Cy"}, "resign\n", &home);
  const Result second = run_connect4({"tournament", "Dee", "Eve", "Flo"}, "", &home);
  CHECK(contains(second.out + second.err, "is kept: connect4 tournament --resume 1"));
  const Result first = run_connect4({"tournament", "--resume", "1"}, "quit\n", &home);
  CHECK(contains(first.out, "game 2 of 3: Bob v Cy."));
  CHECK(contains(first.out, "To continue: connect4 tournament --resume 1\n"));
}

TEST_CASE("connect4 tournament refuses what cannot be played, in words") {
  const auto refuses = [](Words arguments, int status, std::string_view words) {
    arguments.insert(arguments.begin(), "tournament");
    const Result result = run_connect4(arguments);
    CHECK(result.status == status);
    CHECK_MESSAGE(contains(result.err, words), result.err);
  };
  refuses({"Ann", "Bob"}, 2, "at least 3 people");
  refuses({"Ann", "Bob", "ann"}, 2, "Ann is already in");
  refuses({"Ann", "Bob", " "}, 2, "blank");
  refuses({"--format", "swiss"}, 2, "round-robin");
  refuses({"--clock", "1+0,5+0"}, 2, "one clock");
  refuses({"--resume"}, 1, "no tournament to resume");
}
