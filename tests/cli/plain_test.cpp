// The line-by-line game, through the real binary.
#include <doctest/doctest.h>

#include "support/games.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

std::string converse(Words options, std::string_view input, const Home* home = nullptr) {
  options.emplace_back("--plain");
  const Result result = run_connect4(options, input, home);
  CHECK(result.status == 0);
  CHECK(result.err.empty());
  return result.out;
}

}  // namespace

TEST_CASE("plain says every move, the result and the score in words") {
  const std::string said = converse({"--hotseat"}, "1\n2\n1\n2\n1\n2\n1\n3\nnew\n");
  CHECK(contains(said, "Player 2 played column 2, row 3."));
  CHECK(contains(said, "Player 1 wins! Four in a line. At column 1 row 1, column 1 row 2,"));
  CHECK(contains(said, "Score: Player 1 1, Player 2 0."));
  CHECK(contains(said, "The game is over."));
  CHECK(said.ends_with("Player 2 to move. Column 1 to 7: \n"));
}

TEST_CASE("plain explains what it cannot do, and costs no turn") {
  const std::string said =
      converse({"--hotseat", "--moves", "111111"},
               "1\n8\nxyzzy\n44\n\nr\nc 9\n" + std::string(5000, '4') + "\nm\nmoves\n");
  for (const char* words :
       {"Column 1 is full.", "There is no column 8", "'xyzzy' is neither", "'44' is neither",
        "nothing to redo", "not a number from 1 to 7", "too long", "Moves: 111111\n"}) {
    CHECK_MESSAGE(contains(said, words), words);
  }
}

TEST_CASE("plain plays the bot, with undo, redo and the same game for the same seed") {
  const Words options = {"--bot", "medium", "--seed", "4", "--first", "bot"};
  const std::string said = converse(options, "quiet\n4\nundo\nredo\ncolumn 4\nhelp\n");
  CHECK(occurrences(said, "Medium bot played") == 3);
  CHECK(occurrences(said, "  1  2  3") == 1);
  CHECK(contains(said, "Back to move 2."));
  CHECK(contains(said, "free slots."));
  CHECK(contains(said, "lowest free slot"));
  CHECK(said == converse(options, "quiet\n4\nundo\nredo\ncolumn 4\nhelp\n"));
}

TEST_CASE("plain offers the unfinished game, and has the menu's choices") {
  const Home home;
  converse({"--hotseat"}, "4\n", &home);
  CHECK(contains(converse({}, "\n5\ngames\n", &home), "1 saved game."));
  CHECK(home.saved_games() == Words{"45"});
  CHECK(contains(converse({}, "new\n", &home), "o: Bot 600"));
  CHECK(contains(converse({}, "bot easy\nrules Pop Out\nhotseat\n", &home),
                 "Pop Out 7x6, game 1. x: Player 1"));
}

TEST_CASE("plain plays the variants, and lists the moves that they add") {
  const std::string power = converse({"--hotseat", "--variant", "powerup"}, "4\nB1\n4\n");
  CHECK(contains(power, "aN (anvil)"));
  CHECK(contains(power, "Player 2 played the bomb in column 1"));
  CHECK(contains(power, "Player 2 popped column 4."));
  CHECK(contains(converse({"--hotseat", "--variant", "pop10"}, "fill\n"), "Type p"));
  const std::string ten =
      converse({"--hotseat", "--variant", "pop10", "--moves", std::string(pop_ten_setup)}, "p1\n");
  CHECK(contains(ten, "p1 (kept)"));
  CHECK(contains(ten, "Player 1: 1 of 10 kept."));
  CHECK(contains(
      converse({"--hotseat", "--variant", "popout", "--moves", std::string(drawn_game)}, "=\n"),
      "It's a draw."));
}

TEST_CASE("plain has hints, analysis, and a review that asks before it tells") {
  const std::string said = converse(
      {"--hotseat"}, "load d d\n5\n5\nhint\nhint\n6\nanalyse\n6\n7\nreview\n1\n3\nfrom 2\nmoves\n");
  CHECK(contains(said, "makes two threats at once, and wins in 2."));
  CHECK(contains(said, "A winning slot for Player 1: column 3 row 1."));
  CHECK(said.find("Try again.") < said.find("Solved! Column 3"));
  CHECK(contains(said, "Move 4 was the turning point."));
  CHECK_FALSE(contains(said, "Move 1, "));
  CHECK(contains(said, "Accuracy of Player 2: 67%."));
  CHECK(contains(said, "Moves: 44\n"));
}

TEST_CASE("plain has the puzzles and the lessons") {
  const Home home;
  CHECK(occurrences(converse({"learn"}, "1\nboard\n4\n4\nskip\n", &home), "Solved!") == 2);
  CHECK(contains(converse({"learn"}, "", &home), "Diagonals, 3 of 3."));
  const std::string said = converse({"puzzle"}, "hint\nhint\npuzzle 8\npuzzle 9\n");
  CHECK(contains(said, "wins in 2."));
  CHECK(contains(said, "Puzzle of the day. You play x."));
  CHECK(contains(said, "There are no mistakes"));
}

TEST_CASE("plain keeps offering the unfinished game until it has an answer") {
  const Home home;
  converse({"--hotseat"}, "4\n", &home);
  converse({}, "contniue\nboard\nyes\n5\n", &home);
  CHECK(home.saved_games() == Words{"45"});
}

TEST_CASE("plain begins by telling of quiet and read") {
  CHECK(converse({"--hotseat"}, "").starts_with("With a screen reader, type quiet"));
}

TEST_CASE("plain names what a bare command lacks") {
  const std::string said = converse({"--hotseat"}, "4\nload\njoin\nc\nanalyze\nmoves\n");
  for (const char* words :
       {"Type load GAME.", "Type join CODE.", "Type column N.", "Column 4 loses", "Moves: 4\n"})
    CHECK_MESSAGE(contains(said, words), words);
}

TEST_CASE("plain's help in a puzzle has the puzzle's rules and commands") {
  const Home home;
  home.write(".config/connect4/config", "variant = popout\n");
  const std::string said = converse({"puzzle"}, "?\n", &home);
  CHECK(contains(said, "Skip to the next exercise"));
  CHECK_FALSE(contains(said, "to pop column"));
  CHECK_FALSE(contains(said, "Undo"));
}

TEST_CASE("hot-seat takes two names, and a variant that was chosen is not remembered") {
  const Home home;
  CHECK(contains(converse({"--hotseat", "Mum", "Ivy"}, "4\nrules popout\n", &home), "Ivy to move"));
  CHECK(contains(converse({"--hotseat", "--size", "8x7"}, "", &home), "Classic 8x7"));
  CHECK(contains(run_connect4({"--hotseat", "Mum"}).err, "two names"));
  CHECK(contains(run_connect4({"--hotseat", "Mum", "mum"}).err, "must differ"));
}

TEST_CASE("remembered rules leave a link alone, and are named when they refuse a game") {
  const Home home;
  home.write(".config/connect4/config", "variant = pop10\n");
  const std::string link = "https://connect4.gamesolver.org/?pos=4453";
  CHECK(contains(converse({"--hotseat", "--moves", link}, "", &home), "Classic 7x6"));
  CHECK(contains(converse({}, "load " + link + "\nmoves\n", &home), "Moves: 4453"));
  CHECK(contains(run_connect4({"--moves", "4453"}, "", &home).err, "your settings choose Pop 10"));
}

TEST_CASE("an option changes no stored setting, nor the level that a newcomer starts on") {
  const Home home;
  for (const Words& options : {Words{"--hotseat", "--clock", "9+9"},
                               {"--bot", "hard", "--first", "bot", "--variant", "popout"},
                               {"--moves", "44", "--size", "8x7", "--theme", "light", "--bell"}}) {
    CHECK(run_connect4(options, "4\n", &home).status == 0);
    CHECK_FALSE(os::exists(home.folders().config + "/config"));
  }
  CHECK(contains(run_connect4({}, "new\nlevel\n", &home).out, "It is now Adaptive."));
}

TEST_CASE("quiet alone turns quiet on, however often it is typed") {
  const Home home;
  const Result result = run_connect4({"--hotseat"}, "quiet\nquiet\n", &home);
  CHECK(occurrences(result.out, "The board is shown when you type board.") == 2);
  CHECK(contains(contents_of(home.folders().config + "/config"), "quiet = yes"));
}
