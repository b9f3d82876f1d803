// What matches need of the engine: replies against the clock, their pace, and fair openings.
#include <doctest/doctest.h>

#include <set>

#include "bench/ladder.hpp"
#include "connect4/solver.hpp"
#include "engine/bot/search.hpp"

using namespace connect4;
using namespace std::chrono_literals;

TEST_CASE("with time enough, a limit changes nothing") {
  const Game game = parse_game("4453");
  for (const auto limit : {std::chrono::milliseconds(10min), std::chrono::milliseconds::max()}) {
    const Choice timed = Bot(Level::Hard).choose_within(game, 2, {.time = limit});
    const Choice untimed = *Bot(Level::Hard).choose(game, 2);
    CHECK(timed.move == untimed.move);
    CHECK(timed.nodes == untimed.nodes);
  }
}

TEST_CASE("with no time left, the strongest bots still answer sensibly, and at once") {
  std::array bots = {Bot(Level::Expert), Bot(Level::Perfect), Bot(highest_rating)};
  for (Bot& bot : bots) {
    for (const Variant* variant : variants()) {
      const Game game = parse_game("45", Rules(variant->name));
      const Choice choice = bot.choose_within(game, 1, {.time = 0ms});
      CHECK(game.position().is_legal(choice.move));
      CHECK(choice.nodes < 50'000);
    }
    const Rules wide("classic", Size{9, 7});
    CHECK(bot.choose_within(parse_game("12121", wide), 1, {.time = -5ms}).move == drop(0));
    const int column = bot.choose_within(parse_game("445", wide), 1, {.time = 0ms}).move.column + 1;
    CHECK((column == 3 || column == 6));
  }
}

TEST_CASE("the strongest bots keep to a number of nodes or a depth, and answer when hurried") {
  std::stop_source source;
  source.request_stop();
  std::array bots = {Bot(Level::Expert), Bot(Level::Perfect), Bot(highest_rating)};
  for (Bot& bot : bots) {
    for (const char* variant : {"classic", "popout", "five"}) {
      const Game game = parse_game("4444433335", Rules(variant));
      CHECK(bot.choose_within(game, 1, {.nodes = 20'000}).nodes < 25'000);
      CHECK(bot.choose_within(game, 1, {.depth = 2}).nodes < 5000);
      CHECK(game.position().is_legal(bot.choose_within(game, 1, {.nodes = 0, .depth = 0}).move));
      CHECK(
          game.position().is_legal(bot.choose_within(game, 1, {.hurry = source.get_token()}).move));
    }
  }
}

TEST_CASE("an alarm rings when its time is up, or when a stop is requested") {
  const bot::TimeLimit soon(1ms, {});
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, soon.token(), 30s, [] { return false; });
  CHECK(soon.token().stop_requested());

  std::stop_source source;
  const bot::TimeLimit late(10min, source.get_token());
  CHECK_FALSE(late.token().stop_requested());
  source.request_stop();
  CHECK(late.token().stop_requested());
  const SearchLimits limits{.time = 10min, .hurry = source.get_token()};
  CHECK(Game().position().is_legal(Bot(Level::Hard).choose_within(Game(), 1, limits).move));
}

TEST_CASE("a win, a block, the first move and a finished game need no thought") {
  for (const char* moves : {"121212", "12121", "", "1212121", "44553377"}) {
    CHECK(difficulty_of(parse_game(moves)) == 0);
  }
}

TEST_CASE("a game has both obvious moves and hard ones, in every variant") {
  const ladder::Contestant player = ladder::contestant("medium");
  for (const Variant* variant : variants()) {
    std::set<double> found;
    for (int seed = 0; seed < 3; ++seed) {
      const Game whole = ladder::play_out(Game(Rules(variant->name)), player, player, seed);
      for (Game game = whole; game.undo();) found.insert(difficulty_of(game));
    }
    CHECK(*found.begin() == 0);
    CHECK(*found.rbegin() > 0.6);
    CHECK(*found.rbegin() <= 1);
  }
}

TEST_CASE("fair openings are drawn, varied, and the same for the same seed") {
  for (const Rules& rules : {Rules(), Rules("classic", Size{5, 4})}) {
    Solver solver(rules, {.table_megabytes = 2});
    std::set<std::string> seen;
    for (int seed = 0; seed < 20; ++seed) {
      const Game game = *fair_opening(rules, seed);
      CHECK(game.length() == 4);
      CHECK(solver.score(game.position()) == 0);
      CHECK(to_string(*fair_opening(rules, seed)) == to_string(game));
      seen.insert(to_string(game));
    }
    CHECK(seen.size() > 15);
  }
}

TEST_CASE("there is no fair opening where none can be proved") {
  for (const Rules& rules : {Rules("popout"), Rules("five"), Rules("classic", Size{8, 7})}) {
    CHECK_FALSE(fair_opening(rules, 1));
  }
}
