// Each variant can be played from the screen alone.
#include <doctest/doctest.h>

#include "support/driver.hpp"
#include "support/games.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;
using ui::Mouse;

namespace {

struct Table : Home, Driver {
  Table() : Driver(static_cast<const Home&>(*this), {120, 24}) {}

  void click(Mouse::Kind kind, int column) {
    send(ui::key::end);
    const ui::Point number = find("= " + std::to_string(column) + " =");
    send(Mouse{kind, {number.x + 2, number.y - 2}});
  }
};

}  // namespace

TEST_CASE_FIXTURE(Table, "classic offers no keys of other variants") {
  play_hotseat("44");
  type("p\t=f");
  CHECK(moves() == "44");
  type("?");
  CHECK_FALSE(shows("Pop"));
  CHECK_FALSE(shows("Tab"));
}

TEST_CASE_FIXTURE(Table, "Pop Out offers a pop when there is one, and says why one is refused") {
  play_hotseat({}, Rules("popout"));
  CHECK_FALSE(shows("p pop"));
  type("43");
  CHECK(shows("p pop"));
  type("p");
  CHECK(moves() == "43");
  CHECK(shows("your own"));
  click(Mouse::Kind::RightClick, 4);
  CHECK(moves() == "43p4");
  CHECK(shows("vxv"));
  settle();
  CHECK(shows("Player 1 popped column 4."));
}

TEST_CASE_FIXTURE(Table, "Pop Out offers the draw on a full board, and names a repetition") {
  play_hotseat(drawn_game, Rules("popout"));
  send(Mouse{Mouse::Kind::Click, find("= take the draw")});
  CHECK(shows("It's a draw."));
  play_hotseat("12p1p212p1", Rules("popout"));
  type("hhk");
  CHECK(shows("repetition"));
}

TEST_CASE_FIXTURE(Table, "Pop 10 fills the board on request") {
  play_hotseat({}, Rules("pop10"));
  CHECK(shows("y fill"));
  type("4f");
  CHECK(moves().size() == 42);
  CHECK(shows("enter pop"));
  CHECK_FALSE(shows("f fill"));
}

TEST_CASE_FIXTURE(Table, "Pop 10 shows what would be kept, what is kept, and each step") {
  play_hotseat(pop_ten_setup, Rules("pop10"));
  CHECK(occurrences(screen(), "+x+") == 4);
  CHECK(occurrences(screen(), "0 of 10 kept") == 2);
  type("1");
  settle();
  CHECK(shows("1 of 10 kept"));
  CHECK(shows("Player 1 to move."));
  type("2");
  CHECK(shows("Put your disc back"));
  CHECK(shows("enter drop"));
  click(Mouse::Kind::Click, 1);
  CHECK(moves() == std::string(pop_ten_setup) + "p1p21");
}

TEST_CASE_FIXTURE(Table, "Power Up shows the discs left and the one in hand") {
  play_hotseat("44", Rules("powerup"));
  CHECK(occurrences(screen(), "anvil bomb wall double") == 2);
  type("\t");
  CHECK(shows("# A #"));
  CHECK(shows("Anvil: clears"));
  type("\r");
  CHECK(shows("| o |"));
  settle();
  CHECK(moves() == "44a4");
  CHECK(occurrences(screen(), "anvil bomb") == 1);
  click(Mouse::Kind::WheelDown, 1);
  click(Mouse::Kind::WheelDown, 1);
  click(Mouse::Kind::Click, 1);
  CHECK(shows("enter pop"));
  CHECK_FALSE(shows("special disc"));
  type("4");
  CHECK(moves() == "44a4b1p4");
}

TEST_CASE_FIXTURE(Table, "every variant has help, fits 30x12, and survives a restart") {
  for (const Variant* variant : variants()) {
    INFO(variant->name);
    resize({30, 12});
    play_bot(Level::Easy, {}, Rules(variant->name));
    type("4");
    await("[o]");
    CHECK(shows(">4<"));
    type("u4?");
    CHECK(shows(variant->title));
    Driver again(static_cast<const Home&>(*this));
    again.type("\r");
    CHECK(again.shows(variant->title));
  }
}

TEST_CASE("the smallest window still tells of a draw, of inexact play and who is who") {
  const Home home;
  Driver driver(home, {30, 12});
  driver.play_hotseat("12p1p212p1", Rules("popout"));
  driver.type("hhp");
  CHECK(driver.shows("A draw by repetition"));
  driver.play_hotseat("", Rules("powerup"));
  CHECK(driver.shows("Player 1: 0"));
  CHECK(driver.shows("Player 2: 0"));
  driver.play_bot(Level::Perfect, "", Rules("powerup"));
  driver.type("4");
  driver.await("Not exact");
}

TEST_CASE_FIXTURE(Table, "the moves are numbered and in words, in a column for each player") {
  play_hotseat("445a4b3p4x23", Rules("powerup"));
  CHECK(find("4. o anvil 4").x == find("7. o double 2").x);
  CHECK(find("5. x bomb 3").x == find("6. x pop 4").x);
  CHECK(find("6. x pop 4").y == find("7. o double 2").y);
  CHECK(find("8. o 3").y == find("7. o double 2").y + 1);
}

TEST_CASE_FIXTURE(Table, "every rule set keeps clear of the edges, and names its discs in words") {
  for (const Size window : {Size{80, 24}, Size{40, 15}}) {
    resize(window);
    for (const Variant* variant : variants()) {
      INFO(variant->name);
      play_hotseat({}, Rules(variant->name));
      const ui::Canvas picture = canvas();
      for (int y = 0; y + 1 < window.height; ++y) {
        for (const int x : {0, window.width - 1}) CHECK(picture.at({x, y}) == ui::Glyph{});
      }
    }
    play_hotseat({}, Rules("powerup"));
    CHECK(occurrences(screen(), "anvil bomb wall double") == 2);
  }
}

TEST_CASE_FIXTURE(Table, "a clock and a match cut nothing short in the variants") {
  set_terms({.clock = store::read_clock("2+3"), .best_of = 3});
  play_hotseat({}, Rules("five"));
  CHECK(shows("game 1 of 3"));
  resize({40, 15});
  play_hotseat({}, Rules("powerup"));
  CHECK(occurrences(screen(), "4 specials  2:00") == 2);
  resize({30, 12});
  play_hotseat({}, Rules("pop10"));
  CHECK(occurrences(screen(), "0/10  2:00") == 2);
}

TEST_CASE_FIXTURE(Table, "in Pop Out, perfect says once a game that it has proved a win") {
  const std::string proof = "Perfect bot has proved";
  profile.settings.animation = false;
  // It has two in the open on the bottom row, and the move does nothing about them.
  play_bot(Level::Perfect, "445", Rules("popout"));
  type("5");
  await(proof);
  CHECK_FALSE(shows("Not exact"));
  type("u5");
  await("Perfect bot played");
  CHECK_FALSE(shows(proof));
  // Where it solves the game outright, there is nothing to announce.
  play_bot(Level::Perfect, "445");
  type("5");
  await("Perfect bot played");
  CHECK_FALSE(shows(proof));
}

TEST_CASE_FIXTURE(Table,
                  "the first game of a variant offers its lesson, which begins with an example") {
  play_hotseat({}, Rules("popout"));
  CHECK(shows("New to Pop Out? Press g"));
  type("g");
  CHECK(shows("An example"));
  type("3 ");
  settle();
  CHECK(shows("You win"));
  type(" ");
  CHECK(shows("No drop wins"));
  type("b");
  CHECK(shows("An example"));
  send(ui::key::escape);
  type("44");
  CHECK_FALSE(shows("New to"));
  play_hotseat({}, Rules("popout"));
  CHECK_FALSE(shows("New to"));
}

TEST_CASE_FIXTURE(Table, "Pop 10 asks whether to fill the board, and not for an only column") {
  play_hotseat({}, Rules("pop10"));
  CHECK(shows("The first 42 drops"));
  type("n123456");
  settle();
  CHECK(moves() == "1234567");
  type("u");
  settle();
  CHECK(moves() == "123456");
  type("ny");
  CHECK(moves().size() == 42);
}
