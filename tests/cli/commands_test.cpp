#include <doctest/doctest.h>

#include "support/games.hpp"
#include "support/pty.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"

using namespace connect4;
using namespace testing;

namespace {

void check_refused(const Words& arguments, int status, const std::string& cause) {
  INFO(text::join(arguments, " "));
  const Result result = run_connect4(arguments);
  CHECK(result.status == status);
  CHECK(result.out.empty());
  CHECK_MESSAGE(contains(result.err, cause), result.err);
}

}  // namespace

TEST_CASE("show prints the rows, the numbers and the status") {
  CHECK(run_connect4({"show", "4453"}).out ==
        ".......\n.......\n.......\n.......\n...O...\n..OXX..\n1234567\nfirst to move\n");
  CHECK(run_connect4({"show", "--size", "10x4", "0"})
            .out.ends_with(".........X\n1234567890\nsecond to move\n"));
  CHECK(run_connect4({"show", "1212121"}).out.ends_with("\nfirst wins\n"));
  CHECK(run_connect4({"show", "71212121"}).out.ends_with("\nsecond wins\n"));
  CHECK(run_connect4({"show", std::string(drawn_game)}).out.ends_with("\ndraw\n"));
  CHECK(run_connect4({"show", "--file", "-"}, "44\r\n53\r\n").out ==
        run_connect4({"show", "4453"}).out);
}

TEST_CASE("perft prints the count alone, in any variant") {
  CHECK(run_connect4({"perft", "5"}).out == "16807\n");
  CHECK(run_connect4({"--variant", "popout", "perft", "4"}).out == "3087\n");
  CHECK(
      run_connect4({"perft", "4", "--variant=pop10", "--moves", std::string(pop_ten_setup)}).out ==
      "59\n");
}

TEST_CASE("move answers every good line, and names the bad ones") {
  const Result result =
      run_connect4({"move", "--bot", "easy"}, "12 12 12\n# note\n1111111\n1212121\n12121\n\n\n");
  CHECK(result.out == "121212 1\n12121 1\n");
  CHECK(result.err ==
        "connect4: line 3: move 7: column 1 is full\nconnect4: line 4: the game is over\n");
  CHECK(result.status == 1);
}

TEST_CASE("a blank line is the starting position, unless it only trails the input") {
  const Words command = {"move", "--bot", "medium", "--seed", "1"};
  const std::string start = run_connect4({"move", "--bot", "medium", "--seed", "1", ""}).out;
  REQUIRE(start.size() == 3);
  CHECK(run_connect4(command, "\n").out == start);
  CHECK(run_connect4(command, "12121\n\n\n12121\n \n").out ==
        "12121 1\n" + start + start + "12121 1\n");
}

TEST_CASE("move answers each line as it arrives") {
  const Home home;
  Pty pty(home, {"move", "--bot", "easy"});
  pty.type("12121\n");
  pty.expect("12121 1\r\n");
  pty.type("\n");
  pty.expect("\n ");
  pty.type("\x04");
  CHECK(pty.finish() == 0);
}

TEST_CASE("match repeats with a seed, in every variant") {
  for (const Variant* variant : variants()) {
    const Words command = {"match",   "medium",    "easy",
                           "--games", "2",         "--seed",
                           "7",       "--variant", std::string(variant->name)};
    const Result result = run_connect4(command);
    CHECK(result.out.starts_with("medium against easy: "));
    CHECK(result.out == run_connect4(command).out);
  }
}

TEST_CASE("games lists the saved games, newest first") {
  const Home home;
  run_connect4({"--hotseat"}, "1\n2\n1\n2\n1\n2\n1\n", &home);
  run_connect4({"--hotseat", "--variant", "popout", "--size", "8x8"}, "4\n", &home);
  const std::string broken = home.write(".local/state/connect4/finished/broken.game", "x");
  const Result result = run_connect4({"games"}, "", &home);
  const auto lines = text::split(result.out, '\n');
  REQUIRE(lines.size() == 3);
  CHECK(
      lines[0].substr(8).starts_with("\tpopout\t8x8\tsecond to move\t4\t4\tPlayer 1\tPlayer 2\t2"));
  CHECK(lines[1].substr(8).starts_with("\tclassic\t7x6\tfirst wins\t1212121\t"));
  CHECK(contains(result.err, broken));
  CHECK(contains(run_connect4({"--resume", std::string(lines[1].substr(0, 8))}, "", &home).out,
                 "wins!"));
}

TEST_CASE("options override the config file, which scripts never read") {
  const Home home;
  home.write(".config/connect4/config", "variant = pop10\nopponent = hotseat\nlevel = hard\n");
  CHECK(contains(run_connect4({}, "", &home).out, "Pop 10, game 1. x: Player 1"));
  CHECK(contains(run_connect4({"--bot", "easy", "--size", "5x5"}, "", &home).out,
                 "Classic 5x5, game 1. x: You. o: Easy bot"));
  CHECK(run_connect4({"perft", "2"}, "", &home).out == "49\n");
}

TEST_CASE("wrong usage exits 2 and names the cause") {
  check_refused({"--bot", "hrad"}, 2, "unknown level 'hrad'; choose from easy");
  check_refused({"--bot"}, 2, "--bot needs a value");
  check_refused({"--hotsaet"}, 2, "did you mean '--hotseat'?");
  check_refused({"--hots"}, 2, "unknown option '--hots'");
  check_refused({"--plain=yes"}, 2, "takes no value");
  check_refused({"shwo"}, 2, "did you mean 'show'?");
  check_refused({"show", "--bot", "easy"}, 2, "--bot does not apply to show");
  check_refused({"show", "1", "2"}, 2, "unexpected argument '2'");
  check_refused({"perft"}, 2, "perft needs DEPTH");
  check_refused({"perft", "x"}, 2, "'x' is not a number");
  check_refused({"move", "44"}, 2, "move needs --bot");
  check_refused({"--hotseat", "--bot", "easy"}, 2, "cannot go with");
  check_refused({"--size", "11x6"}, 2, "from 4x4 to 10x10");
  check_refused({"--size", "4x4", "--connect", "5"}, 2, "does not fit");
  check_refused({"--variant", "pop10", "--size", "8x8"}, 2, "Pop 10 is played on 7x6 only");
  check_refused({"solve", "--resume"}, 2, "--resume does not apply to solve");
  check_refused({"--seed", "-1"}, 2, "--seed");
}

TEST_CASE("bad input exits 1 and names the cause") {
  check_refused({"show", "448"}, 1, "move 3: there is no column 8");
  check_refused({"show", "4\x1b"}, 1, "move 2:");
  check_refused({"--moves", "1111111"}, 1, "move 7: column 1 is full");
  check_refused({"show", "--file", "/nonesuch"}, 1, "cannot read /nonesuch: No such file");
  check_refused({"show", "--file", "/"}, 1, "cannot read /: Is a directory");
  check_refused({"show", "--file", "/dev/zero"}, 1, "over 1 MB");
  check_refused({"--resume"}, 1, "no unfinished game");
  check_refused({"--resume", "abc"}, 1, "no saved game 'abc'");
}

TEST_CASE("review prints a line a move, and nothing else") {
  const Result result = run_connect4({"review", "--zero-based", "3 3 4 4"});
  const auto lines = text::split(result.out, '\n');
  REQUIRE(lines.size() == 5);
  CHECK(lines[0] == "1 4 best Column 4 wins in 21.");
  CHECK(lines[2].starts_with("3 5 good "));
  CHECK(contains(run_connect4({"review", "--exact", "4455"}).out,
                 "\n3 5 blunder Column 5 loses in 19. Column 4 wins in 20.\n"));
  CHECK(lines[3].starts_with("4 5 blunder Column 5 loses in 2. Column "));
  CHECK(result.err.empty());
}

TEST_CASE("a result after the moves is refused, even where 0 is a column") {
  check_refused({"show", "--size", "10x6", "1. 4 4 2. 5 3 1-0"}, 1, "'1-0' looks like a result");
  check_refused({"show", "--zero-based", "3342 0-1\n"}, 1, "'0-1' looks like a result");
  CHECK(run_connect4({"show", "--zero-based", "3-3 1-0"}).out ==
        run_connect4({"show", "4421"}).out);
}

TEST_CASE("show says so if a piped game goes unread") {
  CHECK(contains(run_connect4({"show"}, "4453\n").err, "--file -"));
  CHECK(run_connect4({"show"}).err.empty());
}
