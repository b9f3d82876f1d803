// Series, matches, clocks and ratings, and what is saved of them.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/failing_disk.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;
using namespace std::chrono_literals;

namespace {

struct Sitting : Home, Driver {
  using Games = std::vector<std::string>;

  Sitting() : Driver(static_cast<const Home&>(*this)) { profile.settings.animation = false; }
  const play::Match& match() { return app.table()->match(); }
  Duration left(model::Seat seat) { return match().time_left(seat); }
  void on_clock(const char* clock) { set_terms({.clock = store::read_clock(clock)}); }
};

constexpr auto seat_one = model::Seat::One;
constexpr auto seat_two = model::Seat::Two;

}  // namespace

TEST_CASE_FIXTURE(Sitting, "a new game by accident is reversed by undo") {
  play_hotseat();
  type("445nu");
  CHECK(to_string(match().game()) == "445");
  type("3");
  CHECK(saved_games() == Games{"4453"});

  play_bot(Level::Easy);
  type("4");
  await("Your move.");
  const std::string before = to_string(match().game());
  type("n");
  await("Your move.");
  REQUIRE(match().game().length() == 1);
  type("nu");
  CHECK(to_string(match().game()) == before);
  CHECK(saved_games() == Games{before, "4453"});
}

TEST_CASE_FIXTURE(Sitting, "playing on from a finished game leaves its result in History") {
  play_hotseat();
  type("1212121u3");
  CHECK(saved_games() == Games{"1212123", "1212121"});
}

TEST_CASE_FIXTURE(Sitting, "a game that is brought finished scores for nobody") {
  play_bot(Level::Easy, "1212121");
  type("n");
  CHECK(match().lineup().earlier == model::Score());
  CHECK(match().lineup().bot() != nullptr);
  CHECK(saved_games().empty());
}

TEST_CASE_FIXTURE(Sitting,
                  "in a pasted game the first player keeps its colour, and nobody played") {
  play_bot(Level::Easy, "444");
  CHECK(shows("[x]"));
  CHECK(shows("x  Easy bot"));
  CHECK(shows("Your move."));
  CHECK_FALSE(shows("played"));
  type("5");
  CHECK(shows("[o]"));
  CHECK(shows("You played column 5."));
}

TEST_CASE_FIXTURE(Sitting, "a turn of several moves is told whole") {
  resize({160, 50});
  play_hotseat({}, Rules("powerup"));
  type("\t\t\t\t45");
  CHECK(shows("played the double in column"));
  CHECK(shows("then played column 5."));
}

TEST_CASE_FIXTURE(Sitting, "moves made while the disk is full are saved at exit if there is room") {
  play_hotseat();
  type("4");
  for (const char* column : {"5", "2"}) {
    {
      const FailingDisk full;
      type(column);
      CHECK(shows("cannot save"));
      type("h");
      CHECK(shows("Not saved."));
      type("?");
      CHECK(shows("Help:"));
      CHECK(shows("Not saved."));
      type("\x1b");
    }
    if (*column == '2') break;
    type("3");
    CHECK_FALSE(shows("Not saved."));
  }
  {
    const FailingDisk still_full;
    const std::string words = app.farewell();
    CHECK(contains(words, "Not saved: games"));
    CHECK_FALSE(contains(words, "To continue"));
  }
  CHECK(contains(app.farewell(), "Moves: 4532\nSaved."));
  CHECK(saved_games() == Games{"4532"});
}

TEST_CASE_FIXTURE(Sitting, "a match has a winner, and goes on the next day") {
  set_terms({.best_of = 3});
  play_hotseat();
  type("1212121");
  CHECK(shows("next game"));
  CHECK_FALSE(shows("the match"));
  Driver next_day(*this, {120, 24});
  next_day.type("\r");
  CHECK(next_day.shows("game 2 of 3"));
  CHECK(next_day.shows("Player 2 to move."));
  next_day.type("31212121");
  CHECK(next_day.shows("Player 1 wins the match, 2-0."));
  next_day.type("n");
  CHECK(next_day.shows("game 1 of 3"));
}

TEST_CASE_FIXTURE(Sitting, "a fair opening is drawn, unhelped, and played once from each side") {
  set_terms({.best_of = 2, .fair_opening = true});
  play_hotseat();
  const std::string opening = to_string(match().game());
  REQUIRE_FALSE(opening.empty());
  CHECK(Solver().score(match().position()) == 0);
  type("u");
  CHECK(shows("nothing to undo"));
  CHECK_FALSE(match().lineup().helped);
  type("1xxn");
  CHECK(to_string(match().game()) == opening);
  CHECK(shows("Player 2 to move."));
  type("1xx");
  CHECK(shows("The match is a tie, 1-1."));
  type("n");
  CHECK(to_string(match().game()) != opening);
}

TEST_CASE_FIXTURE(Sitting, "clocks start after the first move, add their increment, and run out") {
  on_clock("1+2,30s");
  play_hotseat();
  advance(100s);
  CHECK_FALSE(app.deadline());
  type("4");
  advance(12s);
  CHECK(shows("0:18"));
  type("4");
  advance(5s);
  type("4");
  CHECK(left(seat_one) == 57s);
  CHECK(left(seat_two) == 30s);
  advance(30s);
  CHECK(shows("Player 1 wins!"));
  CHECK(shows("On time."));
  CHECK_FALSE(app.deadline());
  CHECK(profile.games.list().at(0).outcome == Outcome::FirstWins);
}

TEST_CASE_FIXTURE(Sitting, "undo takes back the increment, and redo earns it again") {
  on_clock("1+30");
  play_hotseat();
  type("44u4u4u");
  CHECK(left(seat_two) == 60s);
  type("r");
  CHECK(left(seat_two) == 90s);
}

TEST_CASE_FIXTURE(Sitting, "a pause hides the board, and a hidden board costs no time") {
  on_clock("1+0");
  play_hotseat();
  type("4z");
  CHECK_FALSE(shows("[x]"));
  advance(100s);
  type("5\r?");
  advance(100s);
  type("\x1b");
  CHECK(shows("[x]"));
  CHECK(left(seat_two) == 60s);
  CHECK(moves() == "4");
}

TEST_CASE_FIXTURE(Sitting, "an animation and a slow link cost no time") {
  on_clock("1+0");
  profile.settings.animation = true;
  play_hotseat();
  app.note_lag(300ms);
  type("4");
  advance_to("[x]", 1ms);
  advance(300ms);
  CHECK(left(seat_two) == 60s);
}

TEST_CASE_FIXTURE(Sitting, "clocks survive a kill within two seconds, and a quit exactly") {
  on_clock("1+0");
  play_hotseat();
  type("4");
  for (int second = 0; second < 21; ++second) advance(1s);
  CHECK(profile.games.latest()->record.time_left[1] == 40s);
  app.farewell();
  Driver later(static_cast<const Home&>(*this));
  later.type("\r");
  CHECK(later.shows("0:39"));
}

TEST_CASE_FIXTURE(Sitting, "the bot never loses on time") {
  on_clock("10+0,0.1s");
  play_bot(Level::Expert);
  type("4");
  advance(5s);
  await("Your move.");
  CHECK(moves().size() == 2);
}

TEST_CASE_FIXTURE(Sitting, "an unhelped game moves the rating, and the adaptive bot follows") {
  profile.settings.bot = store::read_computer("adaptive");
  type("\r");
  const Rating first = std::get<Rating>(match().lineup().bot()->strength);
  CHECK(first <= rating_of(Level::Easy));
  type("4xx");
  await("Your rating:");
  CHECK(shows("(provisional)."));
  CHECK_FALSE(shows("down"));
  type("n");
  CHECK(std::get<Rating>(match().lineup().bot()->strength) < first);
  await("Your move.");
  type("4uxx");
  advance(1s);
  CHECK(shows("By resignation."));
  wait_until(
      [this] {
        advance(1s);
        return app.table()->report().has_value();
      },
      [this] { return screen(); });
  CHECK_FALSE(shows("Your rating"));
}

TEST_CASE_FIXTURE(Sitting, "hot-seat remembers people, and can mark one seat's threats") {
  profile.settings.names = {"Ann", "Bob"};
  profile.settings.handicaps.set("Bob", {.threats = true});
  play_hotseat();
  type("12121");
  CHECK(shows("<x>"));
  type("3");
  CHECK_FALSE(shows("<x>"));
  type("1");
  play_hotseat();
  type("1212121");
  await("All time: Ann 2, Bob 0.");
}
