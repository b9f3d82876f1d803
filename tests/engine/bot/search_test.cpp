// The searches against a plain minimax over the rules, and against each other.
#include <doctest/doctest.h>

#include "bench/ladder.hpp"
#include "engine/bot/levels.hpp"
#include "engine/bot/think.hpp"

using namespace connect4;
using namespace connect4::bot;

namespace {

constexpr std::uint64_t plenty = 1'000'000'000;

/// No pruning and no table. `ply` counts the moves of the path that the search itself has made.
int minimax(const Referee& referee, std::vector<State>& path, Move move, int depth, int ply) {
  const State state = path.back();
  const State next = referee.after(state, move);
  const auto is_repeated = [&next](const State& earlier) { return repeats(earlier, next); };
  if (next.outcome == Outcome::Draw) return 0;
  if (is_over(next)) return (next.outcome == win_for(state.to_move) ? 1 : -1) * win_in(ply + 1);
  if (referee.rule_set().counts_repetition(next) && std::ranges::any_of(path, is_repeated))
    return 0;
  const int sign = next.to_move == state.to_move ? 1 : -1;
  const int left = turn_goes_on(state, next) ? depth : depth - 1;
  if (left == 0) return sign * referee.rule_set().evaluate(referee.geometry(), next);
  int best = -infinite_score;
  path.push_back(next);
  for (const Move reply : referee.legal_moves(next)) {
    best = std::max(best, minimax(referee, path, reply, left, ply + 1));
  }
  path.pop_back();
  return sign * best;
}

/// A game that is still on after so many moves past its set-up.
Game game_in_progress(const Rules& rules, int length, Random& random) {
  while (true) {
    Game game(rules);
    game.finish_setup(random.next());
    for (int i = 0; i < length && !game.position().is_over(); ++i) {
      game.play(ladder::reflex_move(game, random.next()));
    }
    if (!game.position().is_over()) return game;
  }
}

void check_against_minimax(Search& search, const Game& game, int depth) {
  INFO(to_string(game));
  const auto history = Referee::history_of(game);
  std::vector<State> path(history.begin(), history.end());
  for (const Move move : game.position().legal_moves()) {
    CHECK(search.score(move, depth, -infinite_score, infinite_score) ==
          minimax(Referee(game.rules()), path, move, depth, 0));
  }
}

Table small_table() {
  Table table;
  table.reset(10'000);
  return table;
}

}  // namespace

TEST_CASE("the drop search scores endgames exactly, in 64 and 128 bits") {
  Random random(1);
  for (const Rules& rules : {Rules(), Rules("five"), Rules("classic", Size{9, 7}, 6)}) {
    const Geometry geometry(rules.size(), rules.connect());
    const int free = geometry.cells() - count(occupied(Referee::state_of(Position(rules))));
    for (int i = 0; i < 10; ++i) {
      const Game game = game_in_progress(rules, free - 9, random);
      Table table = small_table();
      Budget budget(plenty, {});
      with_lines(geometry, [&](const auto& lines) {
        DropSearch search(lines, Referee::history_of(game).back(), table, budget);
        check_against_minimax(search, game, 9);
      });
    }
  }
}

TEST_CASE("the turn search agrees with minimax, also where a turn is several moves") {
  Random random(2);
  for (const RuleSet* set : rule_sets()) {
    for (int i = 0; i < 4; ++i) {
      const Game game = game_in_progress(Rules(set->variant().name), 8 + 3 * i, random);
      Table table = small_table();
      Budget budget(plenty, {});
      TurnSearch search(game, table, budget);
      check_against_minimax(search, game, set->is_drop_only() || set->is_drop_or_pop() ? 4 : 2);
    }
  }
}

TEST_CASE("the turn search scores a return to an earlier position as a draw") {
  const auto score_of_pop = [](std::string_view moves) {
    const Game game = parse_game(moves, Rules("popout"));
    Table table = small_table();
    Budget budget(plenty, {});
    return TurnSearch(game, table, budget).score(pop(6), 1, -infinite_score, infinite_score);
  };
  // The same board twice over; only in the first has it been seen without the disc in column 7.
  CHECK(score_of_pop("41 27 p2") == 0);
  CHECK(score_of_pop("27 41 p2") < 0);
}

TEST_CASE("a search notices a stop request within about a thousand nodes") {
  std::stop_source source;
  source.request_stop();
  for (const RuleSet* set : rule_sets()) {
    const Game game = parse_game("4", Rules(set->variant().name));
    Table table;
    CHECK(heuristic_choice(Level::Perfect, game, 1, table, {source.get_token()}).nodes < 4000);
  }
}

TEST_CASE("the table forgets everything at each reset, however many there are") {
  Table table = small_table();
  const Window window{.depth = 3, .ply = 2, .alpha = -100, .beta = 100};
  table.store({1, 2, 3}, window, 42, 5);
  CHECK(table.probe({1, 2, 3}, window).score == 42);
  CHECK_FALSE(table.probe({1, 2, 4}, window).score);
  CHECK_FALSE(table.probe({1, 2, 3}, {4, 2, -100, 100}).score);
  for (int i = 0; i < 400; ++i) {
    table.reset(10'000);
    REQUIRE(table.probe({1, 2, 3}, window).move == Table::no_move);
  }
}

TEST_CASE("the table keeps the distance to a win, from wherever the position is reached") {
  Table table = small_table();
  table.store({1}, {3, 2, -infinite_score, infinite_score}, win_in(7), 0);
  CHECK(table.probe({1}, {3, 4, -infinite_score, infinite_score}).score == win_in(9));
}

// Any change to the searches, the evaluations or the levels shows here. When one is meant, put in
// the new count and play the matches in tests/bench/README.md again.
TEST_CASE("the node count of a fixed set of searches is unchanged") {
  Random random(3);
  std::uint64_t nodes = 0;
  for (const std::string_view variant : {"classic", "popout", "pop10", "five", "powerup"}) {
    const Game game = game_in_progress(Rules(variant), 4, random);
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
      nodes += Bot(level).choose(game, 1)->nodes;
    }
  }
  nodes += Bot(Level::Expert).choose(parse_game("44444355533"), 1)->nodes;
  CHECK(nodes == 1'663'713);
}
