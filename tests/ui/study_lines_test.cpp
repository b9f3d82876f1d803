// Reasons, "show me" and the study board, line by line.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "ui/conversation.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE_FIXTURE(Conversation,
                  "show plays the best line a step at a time, and returns to the game") {
  play("4455");
  type("hint");
  CHECK(says("hint", "They are at column 2 row 1 and column 6 row 1."));
  CHECK(says("show", "Best play to the end: 3 2 6."));
  CHECK(says("", "2 of 3: Player 2 played column 2."));
  CHECK(says("", "Back to where you were."));
  CHECK(says("moves", "Moves: 4455\n"));
  CHECK(says("show 1", "Best play to the end: 4 4 4 4 4 4 3 2, and 33 more."));
}

TEST_CASE_FIXTURE(Conversation,
                  "a spoken review gives reasons, and leads to lines and to practice") {
  play("4455667");
  CHECK(says("review", "Column 5 lets Player 1 make two threats at once"));
  CHECK(says("1", "Type show to see it played out."));
  CHECK(says("show", "to the end: 1 3 2 6."));
  type("stop");
  CHECK(says("skip", "To practise double threats, type train allowed-two-threats."));
  CHECK(says("show 4", "to the end: 5 3 2 6."));
  type("stop");
  CHECK(says("practise 4", "The double threat, 1 of 3."));
  CHECK(says("practise 4 2", "Win in 2."));
  type("stop");
  CHECK(says("explore 4", "Column 3 wins in 2."));
}

TEST_CASE_FIXTURE(Conversation, "a spoken study has side lines, proofs, saving and sharing") {
  const std::string opening = type("study Pop Out 7x6: 5566");
  CHECK(contains(opening, "Column 4 wins in 2."));
  CHECK(contains(opening, "% chance (an estimate)."));
  type("analyse");
  type("back");
  CHECK(says("4", "Line 2 of 2, from move 4."));
  CHECK(says("lines", "Line 1, the main one, from move 1: 5 5 6 6.\nLine 2, from move 4: 4."));
  CHECK(says("share", "Pop Out 7x6: 5564"));
  CHECK(says("share link", "share the moves"));
  CHECK(says("line 1", "Lines part here: 6 or 4."));
  type("stop");
  CHECK(says("study", "5566, 2 lines, Pop Out 7x6"));
  CHECK(says("delete 1", "Deleted"));
  CHECK(says("studies", "None yet."));
}

TEST_CASE_FIXTURE(Conversation, "nobody plays on from a position that is already over") {
  play("1212121");
  CHECK(says("from 7", "The game is over after move 7; choose an earlier one."));
  type("replay");
  CHECK(says("from 7", "The game is over after move 7"));
  CHECK(says("from 6", "Player 1 to move."));
  type("resign");
  CHECK(says("from 6", "Player 1 to move."));
}

TEST_CASE_FIXTURE(Conversation, "a position is set up in words, and played on against the bot") {
  type("study");
  type("setup");
  CHECK(says("4 xoxoxox", "no room"));
  CHECK(says("4 ooo", "0 x and 3 o"));
  CHECK(says("done", "This cannot arise."));
  type("4 o x");
  CHECK(says("done o", "Player 2 to move."));
  CHECK(says("back", "This is the start."));
  CHECK(says("play", "Your move."));
  CHECK(says("moves", "Moves: 44\n"));
}

TEST_CASE_FIXTURE(Conversation,
                  "a number means what the last list showed, and undo brings it back") {
  for (const char* moves : {"11", "22", "33"}) {
    model::SavedStudy saved{.study = model::Study(parse_game(moves)),
                            .saved = Timestamp(Duration(moves[0]))};
    profile.studies.save(saved);
  }
  type("study");
  type("analyse");
  CHECK(says("studies", "2: 22"));
  CHECK(says("delete 1", "Undo brings it back."));
  CHECK(says("delete 2", "Deleted: 22"));
  CHECK(says("delete 2", "There is no study '2'; studies lists them."));
  CHECK(says("undo", "Brought back: 22"));
  CHECK(says("undo", "Brought back: 33"));
  CHECK(says("open 2", "Move 2: Player 2 played column 2"));
  for (const char* line : {"back", "5", "back", "6", "prune", "line 2", "prune"}) type(line);
  CHECK(says("undo", "2 lines"));
  CHECK(profile.studies.list().size() == 3);
  CHECK(profile.studies.list().at(0).study.lines().size() == 2);
}

TEST_CASE_FIXTURE(Conversation, "a game's number is the one that the history showed") {
  play("11");
  type("history");
  type("hotseat");
  play("22");
  type("resume 1");
  CHECK(says("moves", "Moves: 11\n"));
}
