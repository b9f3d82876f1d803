#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "support/plain_solver.hpp"
#include "support/pty.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace connect4::testing;

TEST_CASE("solve prints scores, columns and signs") {
  CHECK(run_connect4({"solve", "", "4", "4,4,5,5"}).out == " 1\n4 -1\n4455 18\n");
  CHECK(run_connect4({"solve", "-a"}, "\n").out == " -2 -1 0 1 0 -1 -2\n");
  CHECK(run_connect4({"solve", "-w", "4455", "44553", "3"}).out == "4455 1\n44553 -1\n3 0\n");
  CHECK(run_connect4({"solve", "-aw", ""}).out == " -1 -1 0 1 0 -1 -1\n");
  CHECK(contains(run_connect4({"solve", "-a", "--no-book", "44444455"}).out, " 16 -1000 "));
  CHECK(run_connect4({"solve", "--size", "6x4", ""}).out == " -1\n");
  // The disc at the bottom of column 1 makes the fifth.
  CHECK(run_connect4({"solve", "--variant", "five", "223344"}).out == "223344 18\n");
}

TEST_CASE("solve answers the good lines, and names the place and cause of each bad one") {
  const Result result = run_connect4({"solve"}, "4455\n1212121\n448\n4455 18\n44553\n");
  CHECK(result.status == 1);
  CHECK(result.out == "4455 18\n44553 -18\n");
  CHECK(contains(result.err, "line 2: the game is over after move 7 (first wins)"));
  CHECK(contains(result.err, "line 3: move 3"));
  CHECK(contains(result.err, "line 4: this looks like a game and a score"));
}

TEST_CASE("solve refuses rules that it cannot solve, and wrong options") {
  const Result result = run_connect4({"solve", "--variant", "popout", "4"});
  CHECK(result.status == 1);
  CHECK(contains(result.err, "Pop Out cannot be solved"));
  CHECK(run_connect4({"solve", "--threads", "0", "4"}).status == 2);
  CHECK(run_connect4({"solve", "--hash", "lots", "4"}).status == 2);
  CHECK(run_connect4({"solve", "--check", "-a"}).status == 2);
}

TEST_CASE("solve -w says who wins Pop Out, where that can be proved") {
  const Result result = run_connect4({"solve", "-w", "--variant", "popout", "4455", "44553", "1"});
  CHECK(result.status == 0);
  CHECK(result.out == "4455 1\n44553 -1\n1 unknown\n");
  const Result json = run_connect4({"solve", "-w", "--variant", "popout", "--json", "1"});
  CHECK(contains(json.out, R"("score":null)"));
  CHECK(run_connect4({"solve", "-aw", "--variant", "popout", "4455"}).status == 1);
}

TEST_CASE("solve --check reports mismatches") {
  const Result right = run_connect4({"solve", "--check"}, " 1\n\n4455\t18 \r\n44553 -18\n");
  CHECK(right.status == 0);
  CHECK(right.out == "3 checked, 0 wrong\n");
  const Result wrong = run_connect4({"solve", "--check"}, "4455 17\n4 -1\n");
  CHECK(wrong.status == 1);
  CHECK(wrong.out == "line 1: mismatch: 4455 scores 18, not 17\n2 checked, 1 wrong\n");
  CHECK(run_connect4({"solve", "--check", "-w"}, "4455 17\n").status == 0);
  const Result unscored = run_connect4({"solve", "--check"}, "4455\n4455 win\n");
  CHECK(unscored.status == 1);
  CHECK(contains(unscored.err, "line 1: expected a game, a space and a score"));
  CHECK(contains(unscored.err, "line 2: 'win' is not a score"));
}

TEST_CASE("a batch keeps its order on several threads") {
  Solver solver;
  std::string games;
  std::string answers;
  for (int seed = 0; seed < 60; ++seed) {
    Game game = careful_game({}, seed);
    while (game.length() > 15 + seed % 4 * 5) game.undo();
    games += to_string(game) + "\n";
    answers += to_string(game) + " " + std::to_string(*solver.score(game.position())) + "\n";
  }
  const Result result = run_connect4({"solve", "--threads", "4", "--hash", "4"}, games);
  CHECK(result.out == answers);
  CHECK(result.err.empty());
}

TEST_CASE("solve answers each line as it arrives, whatever the threads") {
  const Home home;
  Pty pty(home, {"solve", "--threads", "3"});
  pty.type("4455\n");
  pty.expect("4455 18\r\n");
  pty.type("4\n");
  pty.expect("4 -1\r\n");
  pty.type("\x04");
  CHECK(pty.finish() == 0);
}

TEST_CASE("a long solve shows progress on a terminal") {
  const Home home;
  Pty pty(home, {"solve", "--size", "8x7", "--hash", "4", ""});
  pty.expect("million positions searched, score from");
  CHECK_FALSE(pty.child().status());
}

TEST_CASE("solve never plays its own scores as moves, where syntax can tell") {
  const std::string scored = run_connect4({"solve", "3", "4", "11", "44", "4455"}).out;
  const Result again = run_connect4({"solve"}, scored + "4453,2\n4453; 2\n1,4453\n");
  CHECK(again.out.empty());
  CHECK(occurrences(again.err, "--check") == 8);
  CHECK(run_connect4({"solve", "1 2"}).out.starts_with("12 "));
  CHECK(run_connect4({"solve", "4 4", "4,4", "44 55"}).out == "44 1\n44 1\n4455 18\n");
  CHECK(run_connect4({"solve", "--check"}, "44,1\n4; -1\n").out == "2 checked, 0 wrong\n");
}

TEST_CASE("solve fails, and stops, when its answers cannot be written") {
  const Result result =
      run({"sh", "-c", "yes 44 | \"$0\" solve --threads 3 >/dev/full", connect4_command()[0]});
  CHECK(result.status == 1);
  CHECK(contains(result.err, "No space left"));
}

TEST_CASE("solve fails at once when it cannot write, though its input is still open") {
  const Home home;
  Pty pty({"sh", "-c", "exec \"$0\" solve --threads 2 >/dev/full", connect4_command()[0]},
          {{"HOME", home.path()}});
  pty.type("44\n");
  CHECK(pty.finish() == 1);
}

TEST_CASE("solve --check reads a spreadsheet as it does the clean file") {
  for (const char* file :
       {"game,score\n4453,-2\n44,1\n", "Results of 2026\n\ngame,score\n4453,-2\n44,1\n",
        "sep=;\ngame;score\n4453;-2\n44;1\n",
        "\"Game\",\"Score\"\r\n\"4453\",\"−2\"\r\n,,\r\n\"44\",\"+1\"",
        "id,Score,game\n7,-2,4453\n8,1,\n", "moves;score\n4453;-2,0\n44;1,0\n",
        "4453\t-2.0\n44\u00a01 # a win\n"}) {
    const Result result = run_connect4({"solve", "--check"}, file);
    CHECK_MESSAGE(result.out + result.err == "2 checked, 0 wrong\n", file);
  }
  CHECK(contains(run_connect4({"solve", "--check"}, "44,1.5\n").err, "'1.5' is not a score"));
  CHECK(contains(run_connect4({"solve", "--check"}, "44,1\ngame,score\n").err, "line 2"));
}

TEST_CASE("solve --line ends the game as the score says") {
  for (const std::string game : {"4455", "44553", "226744515337"}) {
    const std::string out = run_connect4({"solve", "--line", game}).out;
    const auto words = text::split(text::trim(out), ' ');
    REQUIRE(words.size() == 3);
    CHECK(parse_game(game + std::string(words[2])).position().is_over());
    CHECK(std::ssize(words[2]) ==
          moves_to_end(parse_game(game).position(), text::parse_number<int>(words[1]).value()));
  }
}

TEST_CASE("solve passes over Pons's -b with a word") {
  const Result result = run_connect4({"solve", "-w", "-b", "7x6.book"}, "4\n");
  CHECK(result.out == "4 -1\n");
  CHECK(result.status == 0);
  CHECK(contains(result.err, "-b is ignored"));
}
