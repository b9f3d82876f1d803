// What every level promises, through the public interface.
#include <doctest/doctest.h>

#include <set>

#include "bench/ladder.hpp"
#include "engine/bot/search.hpp"

using namespace connect4;

namespace {

constexpr std::array quick_levels = {Level::Easy, Level::Medium, Level::Hard};

/// The distinct replies that a few seeds give, in order, as one string.
std::string replies(Level level, std::string_view moves, int seeds = 8, const Rules& rules = {}) {
  const Game game = parse_game(moves, rules);
  Bot bot(level);
  std::set<std::string> found;
  for (int seed = 0; seed < seeds; ++seed) found.insert(to_string(bot.choose(game, seed)->move));
  std::string text;
  for (const std::string& move : found) text += move;
  return text;
}

}  // namespace

TEST_CASE("levels are read and written by name") {
  for (const Level level : levels) CHECK(parse_level(to_string(level)) == level);
  CHECK(to_string(Level::Expert) == std::string_view("expert"));
  CHECK_FALSE(parse_level("impossible"));
}

TEST_CASE("every level takes a win in one, even when it could block instead") {
  for (const Level level : levels) CHECK(replies(level, "121212") == "1");
}

TEST_CASE("every level blocks a loss in one") {
  for (const Level level : levels) CHECK(replies(level, "12121") == "1");
}

TEST_CASE("every level still blocks when it is lost anyway") {
  for (const Level level : levels) {
    // Two threats side by side, and then one with another right above it.
    CHECK(std::set<std::string>{"2", "6", "26"}.contains(replies(level, "44553")));
    CHECK(replies(level, "17172626313") == "4");
  }
}

TEST_CASE("easy plays under a winning slot, and the levels above it do not") {
  // The first player would win in the second row of column 4.
  const std::string_view trap = "1213273";
  CHECK(replies(Level::Easy, trap, 40).find('4') != std::string::npos);
  CHECK(replies(Level::Medium, trap, 40).find('4') == std::string::npos);
}

TEST_CASE("easy misses a double threat in the making, and hard does not") {
  CHECK(replies(Level::Easy, "445", 40).find_first_not_of("36") != std::string::npos);
  CHECK(replies(Level::Hard, "445", 2).find_first_not_of("36") == std::string::npos);
}

TEST_CASE("easy mostly plays near the last disc or its own") {
  const Game game = parse_game("122");
  Bot bot(Level::Easy);
  int near = 0;
  for (int seed = 0; seed < 200; ++seed) near += bot.choose(game, seed)->move.column <= 2 ? 1 : 0;
  CHECK(near > 160);
}

TEST_CASE("a forced move is played without a search") {
  CHECK(Bot(Level::Expert).choose(parse_game("12121"), 1)->nodes < 100);
}

TEST_CASE("a move depends on the game and the seed, not on what the bot searched before") {
  const Game game = parse_game("4453");
  for (const Level level : quick_levels) {
    Bot used(level);
    used.choose(parse_game("445"), 3);
    used.choose(parse_game("4453", Rules("popout")), 3);
    used.choose(game, 3);
    const Choice again = *used.choose(game, 3);
    const Choice fresh = *Bot(level).choose(game, 3);
    CHECK(again.move == fresh.move);
    CHECK(again.nodes == fresh.nodes);
  }
}

TEST_CASE("replies vary by seed") {
  for (const Level level : quick_levels) CHECK(replies(level, "4", 5).size() > 1);
}

TEST_CASE("a stop request ends the search without a move") {
  std::stop_source source;
  source.request_stop();
  for (const Level level : levels) CHECK_FALSE(Bot(level).choose(Game(), 1, source.get_token()));
}

TEST_CASE("a finished game is refused") {
  CHECK_THROWS_AS(Bot(Level::Easy).choose(parse_game("1212121"), 1), IllegalMove);
}

TEST_CASE("medium beats random play on small, wide and 128-bit boards") {
  for (const Rules& rules : {Rules("classic", Size{4, 5}, 3), Rules("classic", Size{10, 4}),
                             Rules("classic", Size{8, 7}, 5), Rules("classic", Size{10, 10}, 6)}) {
    const ladder::Match match{.rules = rules, .games = 20};
    CHECK(play(match, ladder::contestant("medium"), ladder::random_move).percent() >= 90);
  }
}

TEST_CASE("the lowest steps of the ladder are neither flat nor cliffs") {
  const auto score = [](std::string_view challenger, std::string_view holder) {
    return play(ladder::Match{.games = 600}, ladder::contestant(challenger),
                ladder::contestant(holder))
        .percent();
  };
  const double reflex = score("reflex", "easy");
  CHECK(reflex >= 35);
  CHECK(reflex <= 55);
  const double medium = score("medium", "easy");
  CHECK(medium >= 70);
  CHECK(medium <= 95);
}

TEST_CASE("expert beats hard") {
  // One game from each side, as each takes over a second. `make bench-ladder` plays 200.
  const ladder::Match match{.games = 2};
  CHECK(play(match, ladder::contestant("expert"), ladder::contestant("hard")).wins == 2);
}

TEST_CASE("a level without a character of its own is refused, not played as another") {
  CHECK_THROWS_AS(Bot(static_cast<Level>(levels.size())).choose(Game(), 1), Error);
}

TEST_CASE("every variant's moves fit the searches' lists and the table's numbers") {
  for (const Variant* variant : variants()) {
    CHECK(variant->move_kinds.size() * max_side <= MoveList::capacity);
    const int kinds = static_cast<int>(std::ranges::max(variant->move_kinds)) + 1;
    CHECK(kinds * max_side <= bot::Table::no_move);
  }
}
