#include "connect4/solver.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <climits>
#include <future>

#include "connect4/notation.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;

TEST_CASE("scores count the disc that ends the game") {
  Solver solver({}, {.use_book = false});
  const auto check = [&](const char* game, int score, int moves) {
    const Position position = parse_game(game).position();
    CHECK(solver.score(position) == score);
    CHECK(solver.sign(position) == std::clamp(score, -1, 1));
    CHECK(moves_to_end(position, score) == moves);
    for (const int target : {INT_MIN, score - 1, score, score + 1, INT_MAX}) {
      CHECK(solver.reaches(position, target) == (score >= target));
    }
  };
  check("112233", 18, 1);
  check("4455", 18, 3);
  check("44553", -18, 2);
  check("21113141657234567765432765432234567765432", 1, 1);
  check("75456156764222546561771356343227137342341", 0, 1);
}

TEST_CASE("each column scores what plain negamax gives the move") {
  Solver solver;
  int full_columns = 0;
  for (int seed = 0; seed < 10; ++seed) {
    const Position position = testing::scored_endings({}, seed, 2'000).back().position;
    const Solver::Columns scores = *solver.column_scores(position);
    const Solver::Columns signs = *solver.column_signs(position);
    REQUIRE(scores.size() == 7);
    for (int column = 0; column < 7; ++column) {
      REQUIRE(scores[column].has_value() == position.is_legal(drop(column)));
      full_columns += scores[column] ? 0 : 1;
      if (!scores[column]) continue;
      CHECK(signs[column] == std::clamp(*scores[column], -1, 1));
      const Position next = position.after(drop(column));
      if (next.is_over()) {
        CHECK(moves_to_end(position, *scores[column]) == 1);
      } else if (const std::optional<int> reply = testing::plain_score(next, 200'000)) {
        CHECK(scores[column] == -*reply);
      }
    }
    CHECK(*std::ranges::max_element(scores) == solver.score(position));
  }
  CHECK(full_columns > 0);
}

TEST_CASE("the solver refuses what it cannot answer") {
  for (const char* variant : {"popout", "pop10", "powerup"}) {
    CHECK_FALSE(is_solvable(Rules(variant)));
    CHECK_THROWS_AS(Solver{Rules(variant)}, BadRules);
  }
  Solver solver;
  CHECK_THROWS_AS(solver.score(parse_game("1212121").position()), IllegalMove);
  CHECK_THROWS_AS(solver.column_scores(Position(Rules("five"))), BadRules);
}

TEST_CASE("a search that would take days is cancelled at its limit") {
  const Position start(Rules("classic", Size{8, 7}));
  for (const int threads : {1, 3}) {
    Solver solver(start.rules(), {.threads = threads, .table_megabytes = 4});
    CHECK_FALSE(solver.score(start, {.nodes = 80'000}));
    CHECK(solver.nodes() >= 80'000);
    if (threads == 1) CHECK(solver.nodes() < 83'000);

    std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(solver.column_scores(start, {.stop = stop.get_token()}));
    // What the abandoned searches left in the table is still true.
    const testing::Scored known = testing::scored_endings(start.rules(), 1, 5'000).back();
    CHECK(solver.score(known.position) == known.score);
  }
}

TEST_CASE("a long search reports progress, and stops within a thousand nodes of a request") {
  Solver solver({}, {.table_megabytes = 4, .use_book = false});
  std::stop_source stop;
  SolveProgress seen{};
  const auto stop_at_first_report = [&](const SolveProgress& progress) {
    seen = progress;
    stop.request_stop();
  };
  CHECK_FALSE(solver.score(Position(), {stop.get_token(), ~0ULL, stop_at_first_report}));
  CHECK(seen.nodes > 0);
  CHECK(seen.lower <= 1);
  CHECK(seen.upper >= 1);
  CHECK(solver.nodes() <= seen.nodes + 1024);
}

TEST_CASE("an abandoned search leaves nothing false behind") {
  const Position position = parse_game("445362177135").position();
  const std::optional<int> expected = Solver({}, {.use_book = false}).score(position);
  Solver solver({}, {.table_megabytes = 2, .use_book = false});
  int attempts = 1;
  while (!solver.score(position, {.nodes = 500ULL * attempts})) ++attempts;
  CHECK(attempts > 2);
  CHECK(solver.score(position) == expected);
}

TEST_CASE("several threads may call one solver") {
  Solver shared({}, {.threads = 2, .table_megabytes = 4});
  Solver alone;
  std::vector<Position> positions;
  std::vector<std::future<std::optional<int>>> scores;
  for (int seed = 0; seed < 6; ++seed) {
    const Game game = testing::careful_game({}, seed);
    positions.push_back(game.position_after(std::min(game.length(), 15)));
    scores.push_back(std::async(std::launch::async, [&shared, position = positions.back()] {
      return shared.score(position);
    }));
  }
  for (std::size_t i = 0; i < scores.size(); ++i) {
    CHECK(scores[i].get() == alone.score(positions[i]));
  }
}

TEST_CASE("the table is rounded down to what there is") {
  CHECK(Solver({}, {.table_megabytes = 0}).table_megabytes() == 2);
  CHECK(Solver({}, {.table_megabytes = 100}).table_megabytes() == 64);
  Solver greedy({}, {.table_megabytes = ~std::size_t{0}, .use_book = false});
  CHECK(greedy.table_megabytes() < std::size_t{1} << 30);
  CHECK(greedy.score(parse_game("112233").position()) == 18);
}
