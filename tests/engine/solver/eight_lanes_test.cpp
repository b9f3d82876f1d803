// Few processors can run the AVX-512 search, so this runs its eight lanes with plain instructions.
#include <doctest/doctest.h>

#include <memory>
#include <tuple>
#include <vector>

#include "engine/solver/scorer.hpp"
#include "engine/solver/search.hpp"
#include "support/plain_solver.hpp"

using namespace connect4;
using namespace connect4::solver;

namespace {

struct PlainEightLanes {
  using Cells [[gnu::vector_size(64)]] = std::uint64_t;
  static constexpr int size = 8;
  static constexpr Cells numbers = {0, 1, 2, 3, 4, 5, 6, 7};

  static Cells count(Cells cells) {
    for (int i = 0; i < size; ++i) cells[i] = connect4::count(cells[i]);
    return cells;
  }
  static Cells times(Cells counts, int weight) {
    return counts * static_cast<std::uint64_t>(weight);
  }
  static ChildSet nonzero(Cells cells) {
    ChildSet set = 0;
    for (int i = 0; i < size; ++i) set |= cells[i] != 0 ? 1U << i : 0;
    return set;
  }
};

/// Counts the nodes of a search, and gives up on a long one.
struct NodeCounter final : Watcher {
  bool visited(std::uint64_t more) override {
    nodes += more;
    return nodes < 2'000;
  }
  std::uint64_t nodes = 0;
};

/// The bound, the column and the nodes, for the positions of some games from their ends back, until
/// one takes too long.
std::vector<std::tuple<int, int, std::uint64_t>> answers(Searcher* owned, const Rules& rules) {
  const std::unique_ptr<Searcher> searcher(owned);
  const Pages table(0);
  std::vector<std::tuple<int, int, std::uint64_t>> found;
  std::uint64_t nodes = 0;
  for (int seed = 0; nodes < 3'000; ++seed) {
    for (Game game = testing::careful_game(rules, seed); game.undo();) {
      NodeCounter counter;
      const auto answer = searcher->ask({board_of(game.position()), seed % 2, &table}, counter);
      if (!answer) break;
      found.emplace_back(answer->bound, answer->column, counter.nodes);
      nodes += counter.nodes;
    }
  }
  return found;
}

}  // namespace

TEST_CASE("eight lanes give the answers of one lane, after the same nodes") {
  // One board for each shape. Nine and ten columns need a second vector.
  for (const Rules& rules : {Rules(), Rules("five"), Rules("classic", Size{9, 6}),
                             Rules("classic", Size{10, 6}), Rules("classic", Size{10, 5}, 5)}) {
    INFO(rules.width(), "x", rules.height(), " connect ", rules.connect());
    const Geometry geometry(rules.size(), rules.connect());
    const Weights weights = fitted_weights(geometry);
    const auto expected = answers(new_portable_searcher(geometry, weights), rules);
    CHECK(answers(new_narrow_searcher<PlainEightLanes>(geometry, weights), rules) == expected);
  }
}
