#include <doctest/doctest.h>

#include <map>

#include "connect4/notation.hpp"
#include "play/training.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"
#include "text/text.hpp"
#include "ui/pages/pages.hpp"
#include "ui/words/coach_words.hpp"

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
  await("Look at what Player 1 threatens.");
  CHECK_FALSE(shows("Column 1"));
  CHECK_FALSE(shows(">1<"));
  type("i");
  await("Column 1 blocks their line");
  CHECK(shows(">1<"));
  CHECK(profile.games.list()[0].lineup.helped);
}

TEST_CASE_FIXTURE(Table,
                  "a beginner's hint says the near thing, and rows are numbered when named") {
  play_hotseat("4444");
  for (const char* words : {"Nothing is urgent", "the centre"}) {
    type("i");
    await(words);
  }
  CHECK_FALSE(shows("safe moves"));
  const ui::Point corner = find("+= 1");
  const auto beside_bottom_row = [&] {
    return canvas().at({corner.x - 1, corner.y - 2}).characters[0];
  };
  CHECK(beside_bottom_row() != U'1');
  type("5566i");
  await("Ask again");
  type("1");
  type("7v");
  await("row 1");
  CHECK(beside_bottom_row() == U'1');
}

TEST_CASE("a reason that lists three threats says three") {
  const Reason reason{Idea::TwoThreats, Player::First, {{0, 0}, {2, 0}, {4, 1}}, {drop(3)}, 1};
  CHECK(ui::reason_words(Position(), drop(3), reason, {"Ann", "Bob"})
            .starts_with("It makes three threats at once"));
}

TEST_CASE_FIXTURE(Home,
                  "line by line, a person is nudged, told the turning point, and given a step") {
  LineDriver lines(*this);
  lines.type("bot medium");
  lines.type("load 121272");
  CHECK(contains(lines.type("hint"), "Look at what Medium bot threatens."));
  CHECK(contains(lines.type("hint"), "Column 2 blocks"));
  CHECK(contains(lines.type("7"), "You lost by missing a block."));
  CHECK(contains(lines.type("review"), "Move 7 was the turning point."));
  CHECK(contains(lines.type("exact"), "Column 7 loses in 1."));
  const std::string verdicts = lines.type("skip");
  CHECK(contains(verdicts, "Better: column 2 blocks it."));
  CHECK_FALSE(contains(verdicts, "Move 7"));
  CHECK(contains(lines.type("stats"), "Missing a block: 1 game."));
  CHECK(contains(lines.type("train"), "Puzzles on blocking"));
  CHECK(contains(lines.type("train nail-biting"), "missed-block"));
}

TEST_CASE("the screen, the line game, the command and its JSON give the same verdicts") {
  const std::map<std::string, std::string> spoken = {{"best", "the best"},
                                                     {"good", "a good move"},
                                                     {"mistake", "a mistake"},
                                                     {"blunder", "a blunder"}};
  for (const std::string game : {"4455667", "13751472", "51576261423"}) {
    const std::string command = run_connect4({"review", "--rating", "800", game}).out;
    const std::string json = run_connect4({"review", "--rating", "800", "--json", game}).out;
    const std::string lines = run_connect4({"--plain", "--moves", game}, "review all\nskip\n").out;
    Table table;
    table.resize({160, 50});
    table.play_hotseat();
    table.type(game + "v");
    table.await("the turning point");
    table.send(ui::key::right);
    table.send(ui::key::home);
    for (std::size_t at = 0; at < game.size(); ++at) {
      INFO(game, ", move ", at + 1, "\n", table.screen());
      const std::string number = std::to_string(at + 1);
      const std::string column(1, game[at]);
      const std::string verdict(text::split(text::split(command, '\n').at(at), ' ').at(2));
      CHECK(contains(text::split(json, '\n').at(at), R"("verdict":")" + verdict));
      const std::string player = "Player " + std::to_string(at % 2 + 1);
      CHECK(contains(lines, text::join({"Move ", number, ", ", player, ", column ", column, ": ",
                                        spoken.at(verdict)},
                                       "")));
      // The list names only the errors. The headline has each move's verdict, or its part in the
      // game.
      const bool is_error = verdict == "mistake" || verdict == "blunder";
      CHECK(table.shows(text::join({number + ".", column, verdict}, " ")) == is_error);
      table.send(ui::key::right);
      CHECK((table.shows(text::join({number + ".", player + ":", verdict}, " ")) ||
             table.shows("Move " + number + " ")));
    }
  }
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
  await("estimate)");
  CHECK(occurrences(screen(), "%") >= 7);
  CHECK_FALSE(shows("draw"));
}

TEST_CASE_FIXTURE(Table, "a review opens on the turning point and lets you find a better one") {
  play_hotseat();
  type("4455667v");
  await("Move 4 was the turning point.");
  CHECK(shows("% accuracy"));
  CHECK_FALSE(shows("wins in"));
  type("1");
  await("Column 1 lets Player 1 make two threats");
  type("3");
  CHECK(shows("That is better."));
  type("c7");
  CHECK(saved_games() == std::vector<std::string>{"44537", "4455667"});
}

TEST_CASE_FIXTURE(Table, "the arrows step through a review that opens on a move to find") {
  play_hotseat();
  type("4455667v");
  await("Find a better");
  send(ui::key::left);
  CHECK(shows("3. Player 1: good"));
  for (int step = 0; step < 3; ++step) send(ui::key::right);
  CHECK(shows("6. Player 2:"));
}

TEST_CASE_FIXTURE(Table, "the smallest window shows the whole of a review's answer") {
  play_hotseat();
  type("4455667v");
  await("the turning point");
  resize({30, 12});
  type("s");
  CHECK(shows("Better: column 3"));
}

TEST_CASE_FIXTURE(Table,
                  "a review steps through the verdicts, and shows a better move on request") {
  play_hotseat();
  type("4455667\x1b");
  choose({"History"});
  type("v");
  await("the turning point");
  CHECK_FALSE(shows("Better"));
  type("s");
  CHECK(shows("Better: column 3"));
  CHECK(shows("^4"));
  type("h");
  CHECK(shows("3. Player 1: good"));
  type("e");
  CHECK(shows("3. Player 1: blunder"));
  CHECK(shows("Column 4 wins"));
  CHECK(shows("75%"));
  type("ehh");
  CHECK(shows("1. Player 1: best"));
  type("m");
  CHECK(shows("Move 4 was"));
  type("b");
  CHECK(shows("Move 5 was Player 1's best moment."));
}

TEST_CASE_FIXTURE(Table,
                  "the winner's review opens on their best moment, and names a chance let go") {
  play::Reviewer reviewer(app, {parse_game("121212771"), {model::Computer{}}});
  wait_until([&] { return reviewer.update(); }, [] { return std::string("the review"); });
  CHECK(reviewer.shown() == reviewer.moments().best);
  CHECK(reviewer.move(reviewer.shown()).player == Player::First);
  CHECK_FALSE(reviewer.is_searching());
  CHECK(reviewer.moments().let_go == 7);
}

TEST_CASE_FIXTURE(Table, "a loss is named, and one key practises it, after the game and in Train") {
  play_bot(Level::Medium, "121272");
  type("7");
  await("You lost by missing a block.");
  type("g");
  CHECK(shows("Puzzles on blocking"));
  type("\x1b\x1b");
  choose({"Train"});
  await("Practise blocking");
  type("g");
  CHECK(shows("Do not let them win next turn."));
}

TEST_CASE_FIXTURE(Table, "a review shows the mistake until a hint is given, and then the hint") {
  play::Reviewer reviewer(app, {parse_game("1212131")});
  wait_until([&] { return reviewer.update(); }, [] { return std::string("the review"); });
  REQUIRE(reviewer.is_searching());
  for (int asked = 0; asked < 2; ++asked) CHECK(reviewer.show_me().move == drop(2));
  reviewer.search()->ask_for_hint();
  wait_until([&] { return reviewer.search()->update().has_value(); },
             [] { return std::string("the hint"); });
  CHECK_FALSE(reviewer.show_me().move);
}

TEST_CASE_FIXTURE(Table, "a puzzle refuses a wrong move, defends, and is saved as solved") {
  ui::train(app, model::Subject::Puzzles);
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
  ui::train(later.app, model::Subject::Puzzles);
  CHECK(later.shows("2 of 95"));
  later.type("\x1b");
  CHECK(later.shows("1/95"));
}

TEST_CASE_FIXTURE(Table, "puzzles are made from your own mistakes") {
  play_hotseat();
  type("4455667\x1b");
  choose({"Train", "Puzzles"});
  choose({"From your games"});
  await("1 of ");
  CHECK(shows("From your games"));
}

TEST_CASE_FIXTURE(Table, "a lesson is played step by step, and leads on to the next") {
  ui::train(app, model::Subject::Lessons);
  CHECK(shows("An example"));
  type("n");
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
  ui::train(app, model::Subject::Lessons);
  type("n4");
  await("Solved!");
  CHECK_FALSE(shows("? more"));
  resize({30, 12});
  CHECK(shows("? more"));
  CHECK_FALSE(shows("them."));
  type("?");
  CHECK(shows("them."));
}

TEST_CASE_FIXTURE(Table, "help in a puzzle lists the puzzle's keys") {
  ui::train(app, model::Subject::Puzzles);
  type("?");
  CHECK(shows("Skip"));
  CHECK_FALSE(shows("Redo"));
}
