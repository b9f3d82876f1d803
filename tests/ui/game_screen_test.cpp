#include <doctest/doctest.h>

#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;
namespace key = ui::key;
using ui::Mouse;

namespace {

struct Table : Home, Driver {
  Table() : Driver(static_cast<const Home&>(*this)) {}
};

}  // namespace

TEST_CASE_FIXTURE(Table, "the selection starts in the centre and every key of the table drops") {
  play_hotseat();
  CHECK(canvas().cursor == ui::Point{find(">4<").x + 1, find(">4<").y});
  for (const ui::Key pressed :
       {key::enter, key::left, U' ', U'h', key::down, U'L', key::right, U'j'})
    send(pressed);
  type("7l\r");
  CHECK(moves() == "432477");
}

TEST_CASE_FIXTURE(Table, "an AZERTY number row chooses columns without Shift") {
  play_hotseat({}, Rules("classic", Size{10, 6}));
  type("&\"(èçé'-_à");
  CHECK(moves() == "1357924680");
}

TEST_CASE_FIXTURE(Table, "other keyboard layouts do what the same keys do in English") {
  play_hotseat();
  type("ěšč５г");
  CHECK(moves() == "234");
  type("ｒ");
  CHECK(moves() == "2345");
  type("Й");
  CHECK(app.is_done());
}

TEST_CASE_FIXTURE(Table, "a full column is refused in words and costs no turn") {
  play_hotseat();
  type("1111111");
  CHECK(shows("Column 1 is full."));
  CHECK(shows("Player 1 to move."));
  type("9");
  CHECK(shows("There is no column 9"));
  CHECK(moves() == "111111");
}

TEST_CASE_FIXTURE(Table, "the last move and the winning line are plain without colour") {
  play_hotseat("11224455");
  CHECK(occurrences(screen(), "[o]") == 1);
  type("3");
  settle();
  CHECK(occurrences(screen(), "*x*") == 5);
  CHECK(shows("Player 1 wins!"));
  type("6");
  CHECK(moves() == "112244553");
}

TEST_CASE_FIXTURE(Table, "a rematch keeps the colours, swaps the start and carries the score") {
  play_hotseat();
  type("1212121n");
  CHECK(shows("Player 2 to move."));
  CHECK(shows("game 2"));
  type("1212121");
  settle();
  CHECK(occurrences(screen(), "*o*") == 4);
  CHECK(shows("Player 1             1"));
  CHECK(shows("Player 2             1"));
  type("u");
  CHECK(shows("Player 2             0"));
  type("rn");
  type(drawn_game);
  CHECK(shows("It's a draw."));
}

TEST_CASE_FIXTURE(Table, "a falling disc never delays a key, and nothing ticks once it lands") {
  play_hotseat();
  CHECK_FALSE(app.deadline());
  type("1");
  const int top = find("# x #").y;
  advance(120ms);
  CHECK_FALSE(shows("[x]"));
  REQUIRE(app.deadline());
  type("2");
  CHECK(moves() == "12");
  CHECK(shows("Player 1 to move."));
  advance(300ms);
  CHECK(find("[o]").y > top);
  CHECK_FALSE(app.deadline());
}

TEST_CASE_FIXTURE(Table, "against the bot your disc shows at once, and a double Enter plays once") {
  profile.settings.animation = false;
  play_bot(Level::Easy);
  type("\r");
  CHECK(shows("[x]"));
  CHECK(shows("Easy bot is thinking"));
  advance(150ms);
  type("\r1");
  await("Your move.");
  CHECK(moves().size() == 2);
  CHECK(shows(">4<"));
}

TEST_CASE_FIXTURE(Table, "undo and redo go between your own turns, also while the bot thinks") {
  play_bot(Level::Expert);
  type("1u");
  advance(5s);
  CHECK(shows("Your move."));
  CHECK(moves().empty());
  play_bot(Level::Easy);
  type("4");
  await("Your move.");
  const std::string both = moves();
  type("u");
  CHECK(moves().empty());
  type("r");
  CHECK(moves() == both);
  type("r");
  CHECK(shows("nothing to redo"));
}

TEST_CASE_FIXTURE(Table, "when the bot started, its first move cannot be undone") {
  profile.settings.rival_starts = true;
  play_bot(Level::Easy);
  type("u");
  await("Your move.");
  type("u");
  CHECK(shows("nothing to undo"));
  CHECK(moves().size() == 1);
}

TEST_CASE_FIXTURE(Table, "from a given position you take the side to move") {
  play_bot(Level::Easy, "445");
  CHECK(shows("Your move."));
}

TEST_CASE_FIXTURE(Table, "help, the menu and quit all work while the bot thinks") {
  play_bot(Level::Medium);
  type("4?");
  CHECK(shows("Help: Classic 7x6"));
  type("\x1b\x1b");
  CHECK(shows("Continue"));
  type("\r");
  await("Your move.");
  type("4q");
  CHECK(app.is_done());
  CHECK(contains(app.farewell(), "Moves: " + moves() + "\nSaved."));
}

TEST_CASE_FIXTURE(Table,
                  "the disc follows the pointer, a click drops it, and the footer has buttons") {
  for (const Size window : {Size{80, 24}, Size{40, 15}, Size{160, 50}}) {
    resize(window);
    play_hotseat();
    const ui::Point number = find("= 6 =");
    const ui::Point over{number.x + 2, number.y - 2};
    send(Mouse{Mouse::Kind::Move, over});
    CHECK(shows(">6<"));
    send(Mouse{Mouse::Kind::Click, {window.width - 1, 0}});
    send(Mouse{Mouse::Kind::Click, over});
    CHECK(moves() == "6");
    send(Mouse{Mouse::Kind::Click, find("undo")});
    CHECK(moves().empty());
  }
}

TEST_CASE_FIXTURE(Table, "pasted text neither moves nor quits") {
  play_hotseat();
  send(ui::Paste{"q4n"});
  CHECK_FALSE(app.is_done());
  CHECK(saved_games().empty());
}

TEST_CASE_FIXTURE(Table, "a window that is too small says so, and the game carries on") {
  play_hotseat();
  resize({30, 11});
  CHECK(shows("too small"));
  CHECK(shows("30x12"));
  type("4");
  resize({30, 12});
  settle();
  CHECK(shows("[x]"));
}

TEST_CASE_FIXTURE(Table, "y puts the game on the clipboard and on the screen") {
  play_hotseat("4453");
  type("y");
  CHECK(app.take_requests().clipboard == "4453");
  CHECK(shows("4453 was offered"));
  CHECK_FALSE(shows("Copied"));
}

TEST_CASE_FIXTURE(Table, "perfect says so when its move is not exact") {
  play_bot(Level::Perfect, {}, Rules("powerup"));
  type("4");
  await("Your move.");
  CHECK(shows("Not exact"));
}
