#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "play/reviewer.hpp"
#include "support/driver.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;
namespace key = ui::key;

namespace {

struct Table : Home, Driver {
  Table() : Driver(static_cast<const Home&>(*this), {100, 24}) {}
};

}  // namespace

TEST_CASE_FIXTURE(Table, "a hint names the move and the reason, and makes the game a helped one") {
  play_hotseat();
  type("12121");
  CHECK_FALSE(profile.games.list()[0].lineup.helped);
  type("li");
  await("Column 1 blocks their line");
  CHECK(shows(">1<"));
  CHECK(profile.games.list()[0].lineup.helped);
}

TEST_CASE_FIXTURE(Table, "analysis labels the columns and marks the threats, in any window") {
  play_hotseat("22337474");
  type("ahhh");
  await("Column 1 loses in 1.");
  CHECK(occurrences(screen(), "<o>") == 2);
  CHECK(occurrences(screen(), " ! ") == 2);
  resize({30, 12});
  await("L1 ");
  type("a");
  CHECK_FALSE(shows("<o>"));
}

TEST_CASE_FIXTURE(Table, "an estimate looks and reads like one") {
  play_hotseat("44", Rules("popout"));
  type("a");
  await("(an estimate)");
  CHECK(shows("even?"));
  CHECK_FALSE(shows("draw"));
}

TEST_CASE_FIXTURE(Table, "a review opens on the deciding move and lets you find a better one") {
  play_hotseat();
  type("4455667v");
  await("Move 4 decided the game.");
  CHECK(shows("75%"));
  CHECK_FALSE(shows("wins in"));
  type("1");
  await("Column 1 loses in 2. Try again.");
  type("3");
  CHECK(shows("That is better."));
  type("c7");
  CHECK(saved_games() == std::vector<std::string>{"44537", "4455667"});
}

TEST_CASE_FIXTURE(Table,
                  "a review steps through the verdicts, and shows a better move on request") {
  play_hotseat();
  type("4455667\x1b");
  choose({"History"});
  type("v");
  await("decided the game");
  type("s");
  CHECK(shows("4. Player 2: blunder"));
  CHECK(shows("x ahead"));
  type("h");
  CHECK(shows("3. Player 1: blunder"));
  CHECK_FALSE(shows("Column 4 wins"));
  type("s");
  CHECK(shows("Column 4 wins"));
  type("hh");
  CHECK(shows("1. Player 1: best"));
  type("m");
  CHECK(shows("3. Player 1"));
}

TEST_CASE_FIXTURE(Table, "a review shows the mistake until a hint is given, and then the hint") {
  play::Reviewer reviewer(app.session(), {parse_game("1212131")});
  wait_until([&] { return reviewer.update(); }, [] { return std::string("the review"); });
  REQUIRE(reviewer.is_searching());
  for (int asked = 0; asked < 2; ++asked) CHECK(reviewer.show_me().move == drop(2));
  reviewer.search()->ask_for_hint();
  wait_until([&] { return reviewer.search()->update().has_value(); },
             [] { return std::string("the hint"); });
  CHECK_FALSE(reviewer.show_me().move);
}

TEST_CASE_FIXTURE(Table, "a puzzle refuses a wrong move, defends, and is saved as solved") {
  app.train(model::Subject::Puzzles);
  CHECK(shows("1 of 95"));
  Game game = parse_game(model::puzzles({}).chapters[0].exercises[0].moves);
  Coach coach;
  type(to_string(coach.analyse(game)->back().move));
  await("Try again.");
  for (const char* reply : {"Now win in 1.", "Solved!"}) {
    const Move move = coach.analyse(game)->front().move;
    type(to_string(move));
    await(reply);
    game.play(move);
    if (!game.position().is_over())
      game.play(hint_for(game.position(), *coach.analyse(game)).best.move);
  }
  Driver later(static_cast<const Home&>(*this));
  later.app.train(model::Subject::Puzzles);
  CHECK(later.shows("2 of 95"));
  later.type("\x1b");
  CHECK(later.shows("1/95"));
}

TEST_CASE_FIXTURE(Table, "puzzles are made from your own mistakes") {
  play_hotseat();
  type(
      "44444433332222"
      "7"
      "1");
  type("7676767\x1b");
  choose({"Train", "Puzzles"});
  choose({"From your games"});
  await("From your games  ");
  wait_until([this] { return advance({}), !shows("looking"); }, [this] { return screen(); });
  REQUIRE_FALSE(shows("none"));
  type("\r");
  CHECK(shows("From your games"));
  CHECK(shows("1 of "));
}

TEST_CASE_FIXTURE(Table, "a lesson is played step by step, and leads on to the next") {
  app.train(model::Subject::Lessons);
  for (int step = 0; step < 3; ++step) {
    type("4");
    await("Solved!");
    type("\r");
  }
  CHECK(shows("done"));
  CHECK(shows("> Do not build their slot"));
}

TEST_CASE_FIXTURE(Table, "a pasted game is loaded, and a bad one explained with nothing lost") {
  choose({"Train", "Load a game"});
  send(ui::Paste{"# mine\r\n1) D1 d2\r\n2) E1 c2"});
  type("\r");
  CHECK(shows("Move 4: a disc in that column lands on c1"));
  type(
      "\x7f"
      "1\r");
  CHECK(shows("Study: Classic"));
  type("c");
  CHECK(shows("Your move."));
  CHECK(moves() == "4453");
  type("\x1b\x1b\x15");
  type("1212121\r");
  CHECK(shows("Review"));
}

TEST_CASE_FIXTURE(Table, "a pasted board keeps its shape, and opens with its keys in view") {
  choose({"Train", "Load a game"});
  send(ui::Paste{".......\r.......\r.......\r.......\r...O...\r..OXX..\r"});
  CHECK(find("..OXX..").y == find("...O...").y + 1);
  type("\r");
  CHECK(shows("play on"));
  CHECK_FALSE(shows("discs left"));
  type("?");
  CHECK(shows("Help: Study board"));
}

TEST_CASE_FIXTURE(Table, "words that a small window cuts short are whole in help") {
  app.train(model::Subject::Lessons);
  type("4");
  await("Solved!");
  CHECK_FALSE(shows("? more"));
  resize({30, 12});
  CHECK(shows("? more"));
  CHECK_FALSE(shows("them."));
  type("?");
  CHECK(shows("them."));
}

TEST_CASE_FIXTURE(Table, "help in a puzzle lists the puzzle's keys") {
  app.train(model::Subject::Puzzles);
  type("?");
  CHECK(shows("Skip"));
  CHECK_FALSE(shows("Redo"));
}
