// Handicaps, and the terms that each way of playing keeps, through both faces.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "play/match.hpp"
#include "support/driver.hpp"
#include "ui/conversation.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;
using model::HeadStart;
using model::Seat;

namespace {

struct Family : Conversation {
  Family() {
    type("name Mum");
    type("name2 Mary Ann");
  }
  const model::Lineup& lineup() { return game.table()->match().lineup(); }
};

}  // namespace

TEST_CASE_FIXTURE(Family, "hot-seat's names, clock and match stay out of the bot's games") {
  type("clock 1+1");
  type("best-of 3");
  CHECK(says("bot easy", "game 1. x: You."));
  CHECK(lineup().terms == model::Terms());
  CHECK(says("hotseat", "game 1 of 3. x: Mum."));
  LineDriver tomorrow(static_cast<const Home&>(*this));
  CHECK(contains(tomorrow.type("hotseat"), "Time left: Mum"));
  CHECK_FALSE(contains(tomorrow.type("bot"), "Mum"));
}

TEST_CASE_FIXTURE(Family, "a handicap follows its owner to either seat, and from day to day") {
  type("clock 5s");
  CHECK(says("handicap mary ann clock off, threats and starts",
             "Mary Ann has no clock, is shown the threats and starts every game."));
  play("4");
  CHECK(contains(advance(6s), "Mary Ann wins! On time."));
  CHECK(says("new", "Mary Ann to move. Column"));
  CHECK(advance(1h).empty());
  play("44");
  CHECK_FALSE(contains(advance(1h), "wins"));

  LineDriver tomorrow(static_cast<const Home&>(*this));
  for (const char* line : {"hotseat", "name Mary Ann", "name2 Dad", "first 2"}) tomorrow.type(line);
  const model::Lineup& swapped = tomorrow.game.table()->match().lineup();
  CHECK(swapped.starter == Seat::One);
  CHECK(swapped.marked == std::array{true, false});
  CHECK(store::clock_text(swapped.terms.clock) == "off,5s");
}

TEST_CASE_FIXTURE(Family, "a handicap that changes in mid-game waits, and the score goes on") {
  type("clock 1+1");
  type("handicap Mum clock 5s");
  play("1212121");
  CHECK(says("handicap Mum none", "from the next game"));
  CHECK(says("handicap Mary Ann disc", "starts with a disc placed"));
  CHECK(says("new", "The head start is 4 1."));
  CHECK(lineup().earlier.wins[0] == 1);
  CHECK(lineup().terms ==
        model::Terms{.clock = store::read_clock("1+1"), .head_start = HeadStart::Disc});
  CHECK(lineup().colour_of(Seat::Two) == Seat::Two);
  play("4");
  type("undo");
  CHECK(says("undo", "nothing to undo"));
  CHECK(says("handicap Mum wings", "'wings' is not a handicap"));
  CHECK(says("handicap Bob threats", "That is for when Bob plays"));
  CHECK(says("handicap", "Mary Ann starts with a disc placed."));
}

TEST_CASE_FIXTURE(Family, "a handicap applies in a tournament") {
  type("handicap Cy starts threats");
  type("tournament Ann Bob Cy");
  int games_of_cy = 0;
  for (int played = 0; played < 3; ++played) {
    if (lineup().names[0] == "Cy" || lineup().names[1] == "Cy") {
      ++games_of_cy;
      CHECK(lineup().name(lineup().starter) == "Cy");
      CHECK(lineup().marked[index(lineup().starter)]);
    }
    play("1212121");
    type("new");
  }
  CHECK(games_of_cy == 2);
  CHECK(says("standings", "Cy wins the tournament"));
}

TEST_CASE("a disc can be placed under all rules, and equal head starts cancel") {
  model::Handicaps handicaps;
  handicaps.set("Player 2", {.head_start = HeadStart::Disc});
  for (const Variant* variant : variants()) {
    const model::Record record = play::first_game(Rules(variant->name), handicaps.applied_to({}));
    CHECK(record.opening_length() == 2);
    CHECK(record.lineup.seat_of(record.game.position().to_move()) == Seat::Two);
  }
  handicaps.set("Player 1", {.head_start = HeadStart::Starts});
  CHECK(handicaps.applied_to({}).starter == Seat::Two);
  handicaps.set("Player 1", {.head_start = HeadStart::Disc});
  CHECK(handicaps.applied_to({}) == model::Lineup());
}

TEST_CASE("a lopsided head-to-head leads from the result to a head start") {
  CHECK_FALSE(model::outmatched_seat({{3, 0}}));
  CHECK_FALSE(model::outmatched_seat({{12, 7}}));
  CHECK(model::outmatched_seat({{2, 6}}) == Seat::One);
  const Home home;
  Driver driver(home);
  driver.profile.settings.names = {"Ann", "Bob"};
  for (int game = 1; game <= 4; ++game) {
    driver.play_hotseat();
    driver.type("1212121");
    driver.await("All time: Ann " + std::to_string(game));
    CHECK(driver.shows("A head start") == (game == 4));
  }
  driver.type("el");
  CHECK(driver.shows("Bob starts every game."));
  driver.type("\r");
  for (int game = 0; game < 2; ++game) {
    driver.type("n");
    CHECK(driver.shows("Bob to move."));
    driver.type("1212121");
  }
}

TEST_CASE("winning a match looks unlike winning a game, at every size") {
  for (const Size window : {Size{80, 24}, Size{40, 15}, Size{30, 12}}) {
    const Home home;
    Driver driver(home, window);
    driver.profile.settings.names = {"Ann", "Bob"};
    driver.set_terms({.best_of = 3});
    driver.play_hotseat();
    driver.type("1212121");
    CHECK_FALSE(driver.shows("Match to"));
    driver.type("n12121232");
    CHECK(driver.shows("Match to Ann"));
    CHECK(driver.shows("| x x x x |") == (window.width == 80));
  }
}

TEST_CASE("the menu gives a handicap to either of its two people") {
  const Home home;
  Driver driver(home);
  driver.profile.settings.names = {"Ann", "Bob"};
  driver.type("jl");
  driver.go_to("Handicap");
  CHECK(driver.shows("enter select"));
  driver.type("llkl\r");
  CHECK(driver.shows("Bob has no clock."));
}
