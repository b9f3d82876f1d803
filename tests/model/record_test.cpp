#include "model/record.hpp"

#include <doctest/doctest.h>

#include "store/values.hpp"

using namespace connect4;
using namespace std::chrono_literals;
using model::Seat;

TEST_CASE("series: a match ends when it cannot be caught, and the next starts from nil all") {
  model::Series series{{.best_of = 3}};
  series = series.after_game(Seat::Two);
  CHECK(series.starter == Seat::Two);
  CHECK(series.is_unfinished_match());
  CHECK(series.continued() == series);
  CHECK(series.after_game(std::nullopt).is_unfinished_match());
  CHECK_FALSE(series.after_game(std::nullopt).after_game(Seat::One).leader());
  CHECK(series.after_game(std::nullopt).after_game(Seat::One).is_decided());
  series = series.after_game(Seat::Two);
  CHECK(series.is_decided());
  CHECK(series.leader() == Seat::Two);
  CHECK(series.continued() == model::Series{{.best_of = 3}, Seat::One});
}

TEST_CASE("series: an unfinished game is played again only where starts are part of the terms") {
  CHECK(model::Series().after_unfinished_game().starter == Seat::Two);
  CHECK(model::Series{{.best_of = 3}}.after_unfinished_game().starter == Seat::One);
  const model::Series fair{{.fair_opening = true}};
  CHECK(fair.after_unfinished_game() == fair);
  CHECK(fair.after_game(Seat::One).is_return_game());
  CHECK_FALSE(fair.after_game(Seat::One).after_game(Seat::One).is_return_game());
}

TEST_CASE("clocks: a turn earns its increment or its seconds anew, and an undo takes that back") {
  model::Clocks clocks = model::Clocks::full({.clock = store::read_clock("1+5,15s")});
  CHECK(clocks.left_after(Seat::One, 61s) == -1s);
  clocks.left = {2s, 3s};
  CHECK(clocks.after_turn(Seat::One).after_turn(Seat::Two).left == std::array{7000ms, 15000ms});
  CHECK(clocks.after_untimed_turn(Seat::One) == clocks);
  CHECK(clocks.after_untimed_turn(Seat::Two).left[1] == 15s);
  CHECK(clocks.after_turn(Seat::One).after_taking_back(Seat::One) == clocks);
  CHECK(clocks.after_taking_back(Seat::One).wound_up().left == std::array{1000ms, 15000ms});
}

TEST_CASE("clocks: one side's can be off") {
  const model::Terms terms{.clock = store::read_clock("off, 1+5")};
  const model::Clocks clocks = model::Clocks::full(terms);
  CHECK_FALSE(clocks.is_timed(Seat::One));
  CHECK(clocks.is_timed(Seat::Two));
  CHECK(clocks.left_after(Seat::One, 1h) == clocks.left[0]);
  CHECK(clocks.after_turn(Seat::One).wound_up() == clocks);
  CHECK(store::clock_text(terms.clock) == "off,1+5");
  CHECK_FALSE(store::read_clock("off,off"));
}
