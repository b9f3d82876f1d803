// What only the line-by-line game has.
#include <doctest/doctest.h>

#include "ui/conversation.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

TEST_CASE_FIXTURE(Conversation, "the board is read whole, or by row, column or diagonal") {
  CHECK(says("read", "The board is empty."));
  type("name Ann");
  type("name2 Bob");
  play("4455");
  CHECK(says("read",
             "Column 4: Ann, Bob, 4 free slots.\nColumn 5: Ann, Bob, 4 free slots.\n"
             "Empty: column 1, 2, 3, 6, 7."));
  CHECK(says("row 2", "Row 2: 3 free, Bob, Bob, 2 free."));
  CHECK(says("diagonal 4 1",
             "Rising to the right from column 4 row 1: Ann, Bob, 2 free.\n"
             "Falling to the right from column 1 row 4: 3 free, Ann."));
  CHECK(says("diagonal 3", "from column 3 row 1: 1 free, Bob, 3 free."));
}

TEST_CASE_FIXTURE(Conversation, "two winning lines are told apart") {
  const std::string said = type("load 53344242244331");
  CHECK(contains(said, "2 lines. Across, at column"));
  CHECK(contains(said, ". Rising to the right, at column"));
  CHECK(occurrences(said, "column 1 row 1") == 2);
  CHECK_FALSE(contains(said, "Score"));
}

TEST_CASE_FIXTURE(Conversation, "a board can be pasted, a line at a time") {
  type("paste");
  for (const char* row :
       {". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . . . . .", ". . . o . . ."})
    type(row);
  type(". . . x x . .");
  const std::string said = type("");
  CHECK(contains(said, "order of its moves is invented"));
  CHECK(contains(said, "Study: A set-up of 3 discs"));
  CHECK(says("row 1", "3 free, Player 1, Player 1, 2 free"));
  CHECK(says("| . o o x x x . |", "type paste first"));
  type("paste");
  type("1 2 1 2");
  type("1 2 1");
  CHECK(says("", "Type new for a rematch, review, or quit"));
}

TEST_CASE_FIXTURE(Conversation, "help is short, and about where you are") {
  const auto check_help = [this](const char* has, const char* lacks) {
    const std::string said = type("help");
    INFO(said);
    CHECK(contains(said, has));
    CHECK_FALSE(contains(said, lacks));
    CHECK(occurrences(said, "\n") <= 18);
  };
  check_help("Type a column's number", "Review the game");
  CHECK(says("help replay", "replay [N]:"));
  CHECK(says("help level", "Choose from easy, medium"));
  CHECK(says("help xyzzy", "'xyzzy' is not a command here"));
  play("1212121");
  check_help("Review the game", "Type a column's number");
  type("review");
  check_help("hear the verdicts", "exercise");
  type("study 44");
  check_help("Set up a position", "Delete this side line");
  CHECK(says("help rules", "lowest free slot"));
  type("setup");
  check_help("as 4 xox", "diagonal");
}

TEST_CASE_FIXTURE(Conversation, "in quiet, a position that was not heard being played is read") {
  type("quiet");
  const std::string loaded = type("load 44");
  CHECK(contains(loaded, "To study it instead, type explore."));
  CHECK(contains(loaded, "Column 4: Player 1, Player 2, 4 free slots."));
  CHECK_FALSE(contains(type("5"), "free slots"));
  CHECK(says("explore", "Column 5: Player 1, 5 free slots."));
  CHECK(says("stop", "You have left the study."));
  const std::string lesson = type("learn 9");
  CHECK(contains(lesson, "Type p4 to pop column 4."));
  CHECK(contains(lesson, "Column 5: You, Engine, You, 3 free slots."));
  type("skip");
  CHECK(says("skip", "That ends the chapter. For the next, type learn 10."));
}

TEST_CASE_FIXTURE(Conversation, "the discs in hand are told only when they change") {
  CHECK(says("rules powerup", "Player 1: anvil bomb wall double."));
  type("4");
  CHECK_FALSE(contains(type("4"), "Player 1: "));
  const std::string said = type("a4");
  CHECK(contains(said, "Player 1: bomb wall double."));
  CHECK_FALSE(contains(said, "Player 2: "));
}

TEST_CASE_FIXTURE(Conversation, "a saved game goes by its place in the history, or by its id") {
  play("44");
  const std::string id = profile.games.list().front().id;
  type("new");
  play("5");
  CHECK(says("history", "\n2: Player 1 v Player 2"));
  CHECK(says("replay " + id, "2 moves"));
  CHECK(says("resume 3", "There is no saved game '3'"));
  CHECK(says("resume 0", "There is no saved game '0'"));
  type("resume " + std::to_string(profile.games.list().front().id == id ? 1 : 2));
  CHECK(says("moves", "Moves: 44\n"));
}

TEST_CASE_FIXTURE(Conversation, "the bell is switched by its name, or set by a value") {
  CHECK(says("bell", "The bell will ring"));
  CHECK(says("bell yes", "The bell will ring"));
  CHECK(says("bell", "The bell is off."));
  CHECK(says("bell loud", "'loud'"));
  CHECK_FALSE(profile.settings.bell);
}

TEST_CASE_FIXTURE(Conversation, "a setting that does not bear on the game leaves it alone") {
  type("bot easy");
  type("4");
  CHECK(says("handicap Ann threats", "That is for when Ann plays"));
  CHECK(says("moves", "Moves: 4"));
}

TEST_CASE_FIXTURE(Conversation, "surplus words are refused, and a letter with a column is a move") {
  play("44");
  CHECK(says("undo 2", "Undo takes nothing after it, but '2' follows."));
  CHECK(says("a 4", "Analyse takes nothing after it"));
  CHECK(says("4 5", "is neither a move nor a command"));
  CHECK(says("moves", "Moves: 44\n"));
  type("rules powerup");
  CHECK(says("a 4", "played the anvil in column 4"));
  CHECK(says("wall 2", "played the wall in column 2"));
}

TEST_CASE_FIXTURE(Conversation, "every setting has a command, and is remembered") {
  CHECK(says("size 8x7", "Classic 8x7"));
  CHECK(says("connect 9", "not a number from 3 to 6"));
  CHECK(says("level 1250", "o: Bot 1250"));
  CHECK(says("name Zoë Ng", "Name: Zoë Ng."));
  CHECK(says("best-of 5", "game 1 of 5. x: Zoë Ng"));
  CHECK(says("clock 2+3", "Your move. 2 minutes left."));
  CHECK(says("clock", "It is now 2+3."));
  type("quiet");
  CHECK(LineDriver(static_cast<const Home&>(*this)).profile.settings == profile.settings);
  type("rules pop10");
  CHECK(says("size 5x5", "Pop 10 has a board and a line of its own."));
}

TEST_CASE_FIXTURE(Conversation, "the last seconds are spoken, and a paused board is hidden") {
  type("clock 30s");
  type("4");
  CHECK(advance(19s).empty());
  CHECK(contains(advance(1s), "10 seconds left."));
  CHECK(says("pause", "Press Enter to go on"));
  CHECK(says("board", "hidden"));
  CHECK(advance(60s).empty());
  type("");
  CHECK(contains(advance(5s), "5 seconds left."));
  CHECK(contains(advance(5s), "Player 1 wins! On time."));
}

TEST_CASE_FIXTURE(Conversation, "even the shortest clock gives a warning") {
  type("clock 5s");
  type("4");
  CHECK(contains(advance(3s), "2 seconds left."));
}

TEST_CASE_FIXTURE(Conversation, "names given after a game are those of the next") {
  play("1212121");
  const std::string finished = game.last_game()->id;
  type("name Ann");
  CHECK(says("new", "x: Ann."));
  CHECK(profile.games.load(finished)->record.lineup.names[0].empty());
}

TEST_CASE_FIXTURE(Conversation, "a game of other rules is offered under them") {
  CHECK(says("load 4545p44", "put 'Pop Out 7x6:' before it"));
  CHECK(says("load Pop Out 7x6: 4545p44", "Pop Out 7x6"));
}

TEST_CASE_FIXTURE(Conversation, "a saved game can be replayed and reviewed whole") {
  play("445566");
  type("3");
  CHECK(says("history", "1 saved game."));
  CHECK(says("replay", "7 moves"));
  CHECK(says("", "Move 1. Player 1 played column 4."));
  CHECK(says("move 7", "Player 1 wins!"));
  type("review all");
  CHECK(says("skip", "Move 1, Player 1, column 4: the best."));
  type("from 2");
  CHECK(says("moves", "Moves: 44\n"));
}

TEST_CASE_FIXTURE(Conversation, "threads: thinking can be interrupted") {
  type("size 9x7");
  type("level expert");
  game.handle("5", {});
  REQUIRE(game.is_busy());
  CHECK(says("stop", "Press Enter to go on"));
  game.handle("", {});
  CHECK(says("z", "Press Enter to go on"));
  CHECK(says("undo", "Back to move 1."));
  game.handle("analyse", {});
  REQUIRE(game.is_busy());
  CHECK(says("stop", "Your move."));
}

TEST_CASE_FIXTURE(Conversation, "quiet on stays on however often it is typed, and says so") {
  for (int time = 0; time < 2; ++time) {
    CHECK(says("quiet on", "That is remembered, until you type quiet off."));
    CHECK(profile.config.load().quiet);
  }
  type("quiet maybe");
  CHECK(profile.settings.quiet);
  CHECK(says("quiet OFF", "The board is shown each turn."));
}

TEST_CASE_FIXTURE(Conversation, "threats says the winning slots, and changes no setting") {
  const model::Settings before = profile.settings;
  CHECK(says("threats", "There are no threats"));
  play("12121");
  CHECK(says("threats", "A winning slot for Player 1: column 1 row 4."));
  CHECK(says("moves", "12121"));
  CHECK(profile.settings == before);
  type("bot easy");
  CHECK(says("threats", "this game is not rated"));
}

TEST_CASE_FIXTURE(Conversation, "a variant's lesson is offered, and so is a filled board") {
  type("hotseat");
  const std::string start = type("rules pop10");
  CHECK(contains(start, "New to Pop 10? Type learn 10"));
  CHECK(contains(start, "Fill the board at random? Type yes or no"));
  CHECK(says("yes", "The board is filled."));
  const std::string lesson = type("learn 10");
  CHECK(lesson.find("an example first") < lesson.find("You have kept eight"));
}
