#include <numeric>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/solver.hpp"
#include "engine/rules/random.hpp"

namespace connect4 {
namespace {

constexpr int opening_discs = 4;
/// Boards up to this size are solved on the spot. A larger one needs the book.
constexpr int most_cells_to_solve = 30;

/// The digits of the number, in the base of the width, are the columns. Four discs neither
/// overfill a column nor make a line.
Game numbered_opening(const Rules& rules, int number) {
  Game game(rules);
  for (int disc = 0; disc < opening_discs; ++disc, number /= rules.width()) {
    game.play(drop(number % rules.width()));
  }
  return game;
}

}  // namespace

std::optional<Game> fair_opening(const Rules& rules, std::uint64_t seed) {
  const bool is_small = rules.width() * rules.height() <= most_cells_to_solve;
  if (!is_solvable(rules) || (!is_small && rules != Rules())) return std::nullopt;
  Solver solver(rules, {.table_megabytes = 8});
  int openings = 1;
  for (int disc = 0; disc < opening_discs; ++disc) openings *= rules.width();
  std::vector<int> untried(openings);
  std::iota(untried.begin(), untried.end(), 0);
  for (Random random(seed); !untried.empty(); untried.pop_back()) {
    std::swap(untried[random.below(static_cast<int>(untried.size()))], untried.back());
    Game game = numbered_opening(rules, untried.back());
    if (solver.sign(game.position()) == 0) return game;
  }
  return std::nullopt;
}

}  // namespace connect4
