// The bot at any rating. The full measurements are in tests/bench/README.md.
#include <doctest/doctest.h>

#include "bench/oversights.hpp"

using namespace connect4;

namespace {

double rated_score(int rating, int opponent, const ladder::Match& match) {
  return play(match, ladder::seated(Bot(Rating{rating})), ladder::seated(Bot(Rating{opponent})))
      .percent();
}

/// Of 400 seeds, how many find the column.
int finds(int rating, std::string_view moves, int column) {
  const Game game = parse_game(moves);
  Bot bot(Rating{rating});
  int found = 0;
  for (int seed = 0; seed < 400; ++seed) found += bot.choose(game, seed)->move == drop(column - 1);
  return found;
}

}  // namespace

TEST_CASE("a rating outside the range is refused, and the range is named") {
  CHECK_THROWS_WITH_AS(Bot(Rating{399}), "a bot's rating is from 400 to 2400, not 399", Error);
  CHECK_THROWS_AS(Bot(Rating{highest_rating.value + 1}), Error);
}

TEST_CASE("levels and ratings are on one scale") {
  CHECK(rating_of(Level::Easy).value == 800);
  for (std::size_t i = 1; i < levels.size(); ++i) {
    CHECK(rating_of(levels[i]) > rating_of(levels[i - 1]));
  }
  CHECK(rating_of(Level::Expert) < highest_rating);
  CHECK(Bot(Rating{1234}).level() == Level::Medium);
  CHECK(Bot(lowest_rating).level() == Level::Easy);
}

TEST_CASE("a rated move depends on the game and the seed alone") {
  const Game game = parse_game("44444413333152");
  for (int rating = lowest_rating.value; rating <= highest_rating.value; rating += 250) {
    Bot used(Rating{rating});
    used.choose(parse_game("444444133331522"), 9);
    const Choice again = *used.choose(game, 3);
    const Choice fresh = *Bot(Rating{rating}).choose(game, 3);
    CHECK(again.move == fresh.move);
    CHECK(again.nodes == fresh.nodes);
  }
}

TEST_CASE("200 points more score about three in four, in games that vary") {
  for (int rating = lowest_rating.value; rating < 1200; rating += 200) {
    CAPTURE(rating);
    const ladder::Tally tally =
        play(ladder::Match{.games = 400}, ladder::seated(Bot(Rating{rating + 200})),
             ladder::seated(Bot(Rating{rating})));
    CHECK(tally.percent() >= 68);
    CHECK(tally.percent() <= 84);
    CHECK(tally.distinct_games.size() > 380);
  }
}

TEST_CASE("players of other styles get the same rating from different rungs") {
  for (const char* name : {"easy", "depth:4", "flat:10"}) {
    CAPTURE(name);
    const auto implied = [&](int rung) {
      const ladder::Tally tally = play(ladder::Match{.games = 200}, ladder::contestant(name),
                                       ladder::seated(Bot(Rating{rung})));
      return rung + 400 * std::log10(tally.percent() / (100 - tally.percent()));
    };
    CHECK(std::abs(implied(700) - implied(1100)) < 200);
  }
}

TEST_CASE("a higher rating is stronger in every variant, and on other boards") {
  std::vector<Rules> all = {Rules("classic", Size{6, 5}), Rules("classic", Size{10, 10}, 5)};
  for (const Variant* variant : variants()) all.emplace_back(variant->name);
  for (const Rules& rules : all) {
    CAPTURE(rules.variant().name);
    CAPTURE(rules.width());
    CHECK(rated_score(800, 400, {rules, 40}) > 60);
    CHECK(rated_score(1300, 800, {rules, 20}) > 60);
  }
}

TEST_CASE("the top rating counts out an ending exactly") {
  const ladder::Traps traps = ladder::gather_traps(30, 20);
  REQUIRE(traps.at(ladder::Sight::Deep).size() > 5);
  CHECK(blindness(ladder::seated(Bot(highest_rating)), traps.at(ladder::Sight::Deep), 1) == 0);
}

TEST_CASE("what is hard to see is overlooked before what is easy") {
  using enum ladder::Sight;
  const ladder::Traps traps = ladder::gather_traps(100, 18);
  const auto misses = [&](int rating, ladder::Sight sight) {
    const int tries = 1 + 600 / static_cast<int>(traps.at(sight).size());
    return blindness(ladder::seated(Bot(Rating{rating})), traps.at(sight), tries);
  };
  CHECK(misses(600, Stack) > 0);
  CHECK(misses(600, Stack) < misses(600, Row));
  CHECK(misses(600, Row) < misses(600, Diagonal));
  CHECK(misses(800, Diagonal) < misses(800, SlotAbove));
  CHECK(misses(1100, SlotAbove) < misses(1100, DoubleThreat));
  CHECK(misses(1400, DoubleThreat) < misses(1400, Deep));
  for (const ladder::Sight sight : {Stack, Row, Diagonal}) CHECK(misses(1300, sight) == 0);
}

TEST_CASE("the same threat is missed more often on the far side of the board") {
  // The first player's row needs column 4. The last move is in column 3, or else in column 7.
  CHECK(finds(600, "7711223", 4) > finds(600, "1122377", 4) + 20);
}
