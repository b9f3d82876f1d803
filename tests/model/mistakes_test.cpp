#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "model/training/courses.hpp"

using namespace connect4;

TEST_CASE("puzzles come only from the moves that were chosen at this keyboard") {
  using Numbers = std::set<std::size_t>;
  const auto mistakes = [](const model::Lineup& lineup) {
    const model::Summary game = model::summary_of("id", {parse_game("444433331717171"), lineup});
    Numbers found;
    for (const auto& puzzle : model::own_mistakes({game}, {}))
      found.insert(puzzle.moves.size() + 1);
    return found;
  };
  CHECK(mistakes({}) == Numbers{9, 10});
  CHECK(mistakes({model::Computer{}}) == Numbers{9});
  CHECK(mistakes({model::Program{}}) == Numbers{9});
  CHECK(mistakes({model::Link{.hosting = false}}) == Numbers{10});
  CHECK(mistakes({.given = 9}) == Numbers{10});
}
