#include <doctest/doctest.h>

#include <string>

#include "connect4/notation.hpp"
#include "engine/solver/scorer.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;
using namespace connect4::solver;

namespace {

constexpr SolverOptions small_and_bookless{.table_megabytes = 2, .use_book = false};

/// Checks the scores and the moves behind them on every instruction set. Returns how many of the
/// positions were not decided within two plies.
int compare_with_plain(const Rules& rules, int games, std::int64_t plain_nodes) {
  std::vector<testing::Scored> cases;
  for (int seed = 0; seed < games; ++seed) {
    std::ranges::copy(testing::scored_endings(rules, seed, plain_nodes), std::back_inserter(cases));
  }
  for (const Instructions instructions : available_instructions()) {
    INFO(rules.width(), "x", rules.height(), " connect ", rules.connect(), " instructions ",
         static_cast<int>(instructions));
    SharedState shared(rules, small_and_bookless, {.instructions = instructions});
    Scorer scorer(shared, {});
    for (const testing::Scored& known : cases) {
      REQUIRE(scorer.score(known.position) == known.score);
      const int column = *scorer.move_scoring(known.position, known.score);
      REQUIRE(scorer.move_score(known.position, column) == known.score);
    }
  }
  return static_cast<int>(std::ranges::count_if(cases, [](const testing::Scored& known) {
    return moves_to_end(known.position, known.score) > 2;
  }));
}

/// A position that takes some thousands of nodes.
Position hard_enough(const Rules& rules) {
  for (int seed = 0;; ++seed) {
    for (Game game = testing::careful_game(rules, seed); game.undo();) {
      Solver solver(rules, small_and_bookless);
      if (!solver.score(game.position(), {.nodes = 50'000})) break;
      if (solver.nodes() > 5'000) return game.position();
    }
  }
}

}  // namespace

TEST_CASE("the solver agrees with plain negamax on every size and line length") {
  int deep_cases = 0;
  for (int width = min_side; width <= max_side; ++width) {
    for (int height = min_side; height <= max_side; ++height) {
      for (int line = min_connect; line <= std::min(max_connect, std::max(width, height)); ++line) {
        deep_cases += compare_with_plain(Rules("classic", Size{width, height}, line), 2, 3'000);
      }
    }
  }
  CHECK(deep_cases > 1000);
}

TEST_CASE("the solver agrees with plain negamax further from the end") {
  for (const Rules& rules :
       {Rules(), Rules("classic", Size{5, 4}), Rules("classic", Size{5, 5}),
        Rules("classic", Size{4, 5}, 3), Rules("classic", Size{8, 7}), Rules("classic", Size{9, 7}),
        Rules("classic", Size{8, 8}), Rules("classic", Size{10, 6}), Rules("classic", Size{9, 8}),
        Rules("five")}) {
    CHECK(compare_with_plain(rules, 30, 15'000) > 20);
  }
}

TEST_CASE("every instruction set searches the same nodes") {
  for (const Rules& rules : {Rules(), Rules("classic", Size{9, 4}), Rules("classic", Size{8, 8}),
                             Rules("classic", Size{7, 6}, 5), Rules("five")}) {
    const Position position = hard_enough(rules);
    std::vector<std::pair<std::optional<int>, std::uint64_t>> results;
    for (const Instructions instructions : available_instructions()) {
      SharedState shared(rules, small_and_bookless, {.instructions = instructions});
      Scorer scorer(shared, {});
      const auto score = scorer.score(position);
      results.emplace_back(score, scorer.nodes());
      CHECK(scorer.nodes() > 1000);
      CHECK(results.back() == results.front());
    }
  }
}

TEST_CASE("without its spare row a board scores as it does with it") {
  for (const Size size : {Size{8, 8}, Size{9, 7}, Size{10, 6}, Size{7, 9}, Size{6, 10}}) {
    const Rules rules("classic", size);
    const Geometry geometry(size, 4);
    const Position position = hard_enough(rules);
    const int score = *Solver(rules, small_and_bookless).score(position);
    struct : Watcher {
      bool visited(std::uint64_t /*nodes*/) override { return true; }
    } patient;
    const Pages table(0);
    const std::unique_ptr<Searcher> wide(new_wide_searcher(geometry, fitted_weights(geometry)));
    CHECK(wide->ask({board_of(position), score, &table}, patient)->bound >= score);
    CHECK(wide->ask({board_of(position), score + 1, &table}, patient)->bound <= score);
  }
}

TEST_CASE("threads find the same scores as one thread") {
  for (const Rules& rules : {Rules(), Rules("classic", Size{6, 5}), Rules("classic", Size{9, 7})}) {
    Solver alone(rules, small_and_bookless);
    Solver team(rules, {.threads = 3, .table_megabytes = 4, .use_book = false});
    // Only searches long enough to call in helpers count.
    for (int seed = 0, compared = 0; compared < 4; ++seed) {
      const Game game = testing::careful_game(rules, seed);
      const Position position = game.position_after(std::max(game.length() - 8 - seed % 20, 0));
      const std::uint64_t before = alone.nodes();
      const std::optional<int> score = alone.score(position, {.nodes = 100'000});
      if (!score || alone.nodes() - before < 25'000) continue;
      CHECK(team.score(position) == score);
      ++compared;
    }
  }
}

TEST_CASE("small boards end as published") {
  struct Published {
    Size size;
    int sign;
    int last_move;
  };
  for (const Published& board : std::to_array<Published>({{{4, 4}, 0, 16},
                                                          {{5, 4}, 0, 20},
                                                          {{6, 4}, -1, 24},
                                                          {{7, 4}, 0, 28},
                                                          {{4, 5}, 0, 20},
                                                          {{5, 5}, 0, 25},
                                                          {{6, 5}, 0, 30},
                                                          {{4, 6}, 0, 24},
                                                          {{5, 6}, 0, 30},
                                                          {{4, 7}, 0, 28}})) {
    const Position start(Rules("classic", board.size));
    Solver solver(start.rules(), {.threads = 2, .table_megabytes = 8});
    const int score = *solver.score(start);
    CHECK(std::clamp(score, -1, 1) == board.sign);
    CHECK(moves_to_end(start, score) == board.last_move);
  }
}
