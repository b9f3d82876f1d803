#include "model/stats.hpp"

#include <doctest/doctest.h>

#include <numeric>

#include "bench/career.hpp"

using namespace connect4;
using namespace connect4::model;

namespace {

/// The result is seat one's: 'W', 'D', 'L', or '-' for a game that goes on.
Summary game_with(OpponentKind opponent, char result, std::array<std::string, 2> names = {}) {
  Summary game;
  game.lineup.opponent = std::move(opponent);
  game.lineup.names = std::move(names);
  game.lineup.starter = Seat::Two;
  game.outcome = result == 'W'   ? Outcome::SecondWins
                 : result == 'L' ? Outcome::FirstWins
                 : result == 'D' ? Outcome::Draw
                                 : Outcome::Ongoing;
  return game;
}

Stats stats_after(Computer bot, std::string_view results, Stats stats = {}) {
  for (const char result : results) stats.add(game_with(bot, result));
  return stats;
}

std::string repeated(std::string_view results, int times) {
  std::string all;
  while (times-- > 0) all += results;
  return all;
}

}  // namespace

TEST_CASE("a rating moves as Glicko's formulas say") {
  // 1500 with a deviation of 200 beats 1400 with one of 30: g is 0.9955, and E is 0.6395.
  const Skill skill = after_game({1500, 200}, {1400, 30}, 1);
  CHECK(skill.rating == doctest::Approx(1563.4).epsilon(0.0001));
  CHECK(skill.deviation == doctest::Approx(175.2).epsilon(0.001));
}

TEST_CASE("only a finished, unhelped game against our bot is rated") {
  Stats stats;
  Summary helped = game_with(Computer{}, 'W');
  helped.lineup.helped = true;
  for (const Summary& game : {helped, game_with(Computer{}, '-'), game_with(Hotseat{}, 'W'),
                              game_with(Program{}, 'W'), game_with(Link{}, 'W')}) {
    stats.add(game);
  }
  CHECK(stats.standings().empty());

  Summary opened = game_with(Computer{Level::Easy}, 'W');
  opened.lineup.given = 4;
  CHECK(stats.standing(Rules()).rating().value == 800);
  stats.add(opened);
  CHECK(stats.standing(Rules()).rating().value == 975);
}

TEST_CASE("each variant has its own rating, whatever the board") {
  Summary popout = game_with(Computer{Level::Easy}, 'L');
  popout.rules = Rules("popout", Size{8, 7});
  const Stats stats({popout, game_with(Computer{Level::Easy}, 'W')});
  CHECK(stats.standing(Rules()).rating().value == 975);
  CHECK(stats.standing(Rules("popout")).rating().value == 625);
  CHECK(stats.standing(Rules("five")).history.empty());
  REQUIRE(stats.standings().size() == 2);
  CHECK(stats.standings()[1].variant->name == std::string_view("popout"));
}

TEST_CASE("counting History gives what adding each game gave") {
  const std::string_view results = "WWWLDWW";
  std::vector<Summary> newest_first;
  for (const char result : results) {
    newest_first.insert(newest_first.begin(), game_with(Computer{}, result));
  }
  const model::VariantRating counted = Stats(newest_first).standing(Rules());
  CHECK(counted.history == stats_after({}, results).standing(Rules()).history);
  CHECK(counted.history.size() == 7);
  CHECK(counted.score == Score{{5, 1}, 1});
  CHECK(counted.streak == 2);
  CHECK(counted.best_streak == 3);
}

TEST_CASE("a rating moves fast at first, and then slowly") {
  const model::VariantRating standing =
      stats_after({Level::Easy}, repeated("WL", 25)).standing(Rules());
  CHECK(standing.history[0] - 800 > 150);
  CHECK(standing.history[48] - standing.history[47] < 15);
  CHECK_FALSE(standing.is_provisional());
  CHECK(stats_after({Level::Easy}, "WL").standing(Rules()).is_provisional());
}

TEST_CASE("beating a weak bot over and over does not make a master") {
  CHECK(stats_after({Level::Easy}, repeated("W", 50)).standing(Rules()).rating() <
        rating_of(Level::Hard));
}

TEST_CASE("the record lists levels, then bands, then the adaptive bot, with helped games apart") {
  Summary helped = game_with(Computer{Level::Hard}, 'W');
  helped.lineup.helped = true;
  const Stats stats({game_with(Computer{Rating{1250}, true}, 'D'),
                     game_with(Computer{Rating{1399}}, 'W'), game_with(Computer{Rating{1200}}, 'L'),
                     game_with(Computer{Rating{450}}, 'W'), game_with(Computer{Level::Hard}, 'L'),
                     game_with(Computer{Level::Easy}, '-'), helped});
  const std::vector<BotRecord> records = stats.bot_records();
  std::string opponents;
  for (const BotRecord& record : records) opponents += record.opponent + ' ';
  REQUIRE(opponents == "hard 400-599 1200-1399 adaptive ");
  CHECK(records[0].unaided == Score{{0, 1}, 0});
  CHECK(records[0].helped == Score{{1, 0}, 0});
  CHECK(records[2].unaided == Score{{1, 1}, 0});
}

TEST_CASE("a head-to-head follows two names across seats, case and terminals") {
  const Stats stats(
      {game_with(Hotseat{}, '-', {"Kim", ""}), game_with(Link{}, 'D', {"Zoë", "Ann"}),
       game_with(Hotseat{}, 'L', {"ann", "ZOË"}), game_with(Hotseat{}, 'W', {"Zoë", "Ann"}),
       game_with(Hotseat{}, 'W', {"Ann", "Bob"}), game_with(Hotseat{}, 'W', {"Ann", ""}),
       game_with(Computer{}, 'W', {"Ann", "Zoë"})});
  CHECK(stats.head_to_head("zoë", "ANN") == Score{{2, 0}, 1});
  CHECK(stats.head_to_head("Ann", "Zoë") == Score{{0, 2}, 1});
  CHECK(stats.head_to_head("Bob", "Zoë") == Score{});
  const std::vector<HeadToHead> pairs = stats.head_to_heads();
  REQUIRE(pairs.size() == 2);
  CHECK(pairs[0].names == std::array<std::string, 2>{"Ann", "Zoë"});
  CHECK(pairs[0].score == Score{{0, 2}, 1});
  CHECK(stats.recent_people() == std::vector<std::string>{"Kim", "ann", "ZOË", "Bob"});
}

TEST_CASE("a win that is taken back and won again counts once in a head-to-head") {
  Summary first = game_with(Hotseat{}, 'W', {"Ann", "Bob"});
  first.id = "17";
  first.lineup.helped = true;
  Summary again = first;
  again.id = "17-2";
  CHECK(Stats({again, first}).head_to_head("Ann", "Bob") == Score{{1, 0}, 0});
}

TEST_CASE("the adaptive bot starts gently, stays in range, and settles at the player's rating") {
  CHECK(Stats().adaptive_rating(Rules()).value == 600);
  const auto after = [](Computer bot, const std::string& results) {
    return stats_after(bot, results).adaptive_rating(Rules());
  };
  CHECK(after({lowest_rating}, repeated("L", 20)) == lowest_rating);
  CHECK(after({Level::Perfect}, repeated("W", 20)) == highest_rating);
  CHECK(std::abs(after({Rating{1300}}, repeated("WL", 50)).value - 1300) <= 20);
}

TEST_CASE("players of a fixed strength score about half against adaptive from their tenth game") {
  for (const char* name : {"500", "easy", "depth:4", "medium"}) {
    CAPTURE(name);
    constexpr int careers = 15;
    double points = 0;
    for (int seed = 0; seed < careers; ++seed) {
      const ladder::Career career = ladder::play_career(ladder::contestant(name), 29, seed);
      points = std::accumulate(career.points.begin() + 9, career.points.end(), points);
    }
    CHECK(points / careers >= 8);
    CHECK(points / careers <= 12);
  }
}

TEST_CASE("the next level is suggested once it is earned") {
  const auto suggestion = [](Computer bot, std::string_view results, const Stats& before = {}) {
    return stats_after(bot, results, before).next_level(game_with(bot, results.back()));
  };
  CHECK_FALSE(suggestion({Level::Easy}, "LW"));
  CHECK(suggestion({Level::Easy}, "WW") == Strength(Level::Medium));
  CHECK_FALSE(suggestion({Level::Easy}, "WWWL"));
  CHECK_FALSE(suggestion({Level::Perfect}, "WWW"));

  const Stats settled = stats_after({Level::Easy}, repeated("WL", 30));
  CHECK_FALSE(suggestion({Level::Easy}, "WW", settled));
  CHECK(suggestion({Level::Easy}, "WWW", settled) == Strength(Level::Medium));

  // One win against a bot of 600 gives a rating of 898, which is past easy.
  CHECK_FALSE(suggestion({Rating{600}, true}, "W"));
  CHECK(suggestion({Rating{600}}, "W") == Strength(Rating{900}));
  const Stats strong = stats_after({Level::Hard}, repeated("WL", 30));
  CHECK(suggestion({Level::Easy}, "W", strong) == Strength(Level::Hard));

  const Computer adaptive{Rating{1150}, true};
  CHECK(suggestion(adaptive, "LWW") == Strength(Level::Medium));
  CHECK_FALSE(suggestion(adaptive, "LWW", stats_after({Level::Medium}, "LW")));
}
