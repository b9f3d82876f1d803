// Reasons, "show me" and the study board, on the full screen.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "support/driver.hpp"
#include "support/failing_disk.hpp"
#include "support/plain_solver.hpp"
#include "support/wait.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"

using namespace connect4;
using namespace testing;

namespace {

struct Student : Home, Driver {
  Student() : Driver(static_cast<const Home&>(*this), {140, 24}) {}

  void study(std::string_view game, const Rules& rules = {}) {
    ui::open_study(app, {.study = model::Study(parse_game(game, rules))});
  }
  std::string saved_lines() {
    std::string text;
    const model::Study latest = profile.studies.list().at(0).study;
    for (const auto& line : latest.lines()) text += to_string(line) + " ";
    return text;
  }
};

std::string why(std::string_view moves, int column) {
  Coach coach;
  const Game game = parse_game(moves);
  const Move move = drop(column - 1);
  return ui::reason_words(game.position(), move, *coach.explain(game, move, *coach.analyse(game)),
                          {"You", "Ann"});
}

}  // namespace

TEST_CASE("reasons read as a person would say them") {
  CHECK(why("12121", 4) == "It leaves your threat at column 1 row 4 unblocked.");
  CHECK(why("22337474", 5) == "It builds Ann's winning slot at column 5 row 2.");
  CHECK(why("4455", 1) ==
        "Column 3 would make two threats at once, at column 2 row 1 and column 6 row 1.");
  CHECK(why("451363375535", 4) ==
        "It wastes your threat at column 4 row 3: Ann can then block it.");
  CHECK(why("35543766533555661633617771111722", 7) ==
        "It keeps a threat at column 4 row 3, and Ann will run out of safe moves and have to "
        "play under it.");
  CHECK(why("", 4) == "It takes the centre, where the most lines cross.");
}

TEST_CASE_FIXTURE(Student, "a hint marks its reason, and one key plays its line out and returns") {
  play_hotseat();
  CHECK(shows("a analysis"));
  type("4455ii");
  await("They are at column 2");
  CHECK(occurrences(screen(), "<x>") == 2);
  type("w");
  await("1 of 3");
  type("ww");
  CHECK(shows("3 of 3: Player 1 wins!"));
  type("w");
  CHECK(shows("Player 1 to move."));
  CHECK(moves() == "4455");
  CHECK(profile.games.list()[0].lineup.helped);
}

TEST_CASE_FIXTURE(Student, "a failed exercise says why and shows the refutation") {
  ui::train(app, model::Subject::Lessons);
  type("nnn1");
  await("leaves Engine's threat");
  CHECK(shows("<1>"));
  CHECK(shows("<2>"));
  type("w");
  await("1 of 2");
  type("w");
  CHECK(shows("Engine wins!"));
  type("w4");
  await("Solved!");
}

TEST_CASE_FIXTURE(Student, "a review lists its verdicts, and leads to practice and to the study") {
  play_hotseat();
  type("4455667v");
  await("Move 4 was the turning point.");
  resize({100, 30});
  for (const char* text : {"Column 5 lets Player 1 make two", "4. 5 blunder", "^4"}) {
    CHECK_MESSAGE(shows(text), text);
  }
  type("g");
  CHECK(shows("The double threat"));
  type(
      "\x1b"
      "a3");
  CHECK(shows("Line 2 of 2, from move 4"));
  CHECK(saved_lines() == "4455667 4453 ");
}

TEST_CASE_FIXTURE(Student, "a study keeps its lines, and opens again where it was left") {
  study("4455");
  await("win");
  CHECK(profile.studies.list().empty());
  type("u3m");
  CHECK(shows("Lines part here: 5 or 3."));
  type("x");
  CHECK(shows("This is the main line."));
  type("su\x1b");
  choose({"Train", "Study board"});
  CHECK(shows("Line 2 of 2"));
  CHECK(shows("Player 2 to move."));
  type("x");
  CHECK(saved_lines() == "4455 4453 ");
  type("x");
  CHECK(saved_lines() == "4455 ");
  type("oxx\x1b");
  CHECK(profile.studies.list().empty());
}

TEST_CASE_FIXTURE(Student, "a study that cannot be saved says so, and is saved on leaving") {
  study("44");
  {
    const FailingDisk full;
    type("4a");
    CHECK(shows("Not saved."));
  }
  type("\x1b");
  CHECK(saved_lines() == "444 ");
}

TEST_CASE_FIXTURE(Student, "a position is set up, refused with the cause, mended and played on") {
  study("");
  type("exxxd");
  CHECK(shows("This cannot arise."));
  type("ulod");
  CHECK(shows("Player 2 to move."));
  CHECK(saved_lines() == "454 ");
  type("c5");
  CHECK(moves().starts_with("4545"));
  CHECK(profile.games.list()[0].lineup.bot() != nullptr);
  type("\x1b");
  CHECK(shows("Study: Classic"));
}

TEST_CASE_FIXTURE(Student, "what is shared goes to the clipboard, and a paste opens it") {
  study("4545p4", Rules("popout"));
  type("y\r");
  CHECK(app.take_requests().clipboard == "Pop Out 7x6: 4545p4");
  type("\x1bn");
  send(ui::Paste{"48"});
  CHECK(shows("column 8"));
  send(ui::Paste{"Pop Out 7x6: 4545p4"});
  CHECK(shows("Study: Pop Out"));
}

TEST_CASE("every shared form reads back, with its rules") {
  using enum ui::ShareForm;
  std::vector<Game> games = {parse_game("4545p4", Rules("popout")),
                             parse_game("a4x44", Rules("powerup")),
                             parse_game("1526", Rules("pop10")), Game(Rules("popout"))};
  for (const Rules& rules : {Rules(), Rules("five"), Rules("classic", Size{10, 5}, 5)}) {
    Game game = careful_game(rules, 2);
    while (game.length() > 13) game.undo();
    games.push_back(game);
  }
  for (const Game& game : games) {
    for (const ui::ShareForm form : {Moves, Diagram, Emoji, Link}) {
      if (form == Link && game.rules() != Rules()) {
        CHECK_THROWS_AS(shared_text(game, form), Error);
        continue;
      }
      INFO(shared_text(game, form));
      CHECK(read_game(shared_text(game, form)).game.position() == game.position());
    }
  }
}

TEST_CASE_FIXTURE(Student,
                  "the cursor never starts on a full column, and odd boards explain themselves") {
  study("444444");
  CHECK(shows(">3<"));
  play_hotseat("", Rules("five"));
  CHECK(shows("The side columns start full"));
  play_hotseat("", Rules("pop10"));
  CHECK(shows("The first 42 drops win"));
}
