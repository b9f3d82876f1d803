// The bitboards against a plain grid, on every size and line length.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"

using namespace connect4;

namespace {

class Grid {
 public:
  explicit Grid(const Rules& rules) : rules_(rules), columns_(rules.width()) {}

  void add(int column, Player player) { columns_[column].push_back(player); }
  int height(int column) const { return static_cast<int>(columns_[column].size()); }

  std::optional<Player> at(int x, int y) const {
    if (x < 0 || x >= rules_.width() || y < 0 || y >= height(x)) return std::nullopt;
    return columns_[x][y];
  }

  std::vector<Cell> cells_in_lines() const {
    std::vector<Cell> cells;
    for (int x = 0; x < rules_.width(); ++x) {
      for (int y = 0; y < height(x); ++y) {
        if (in_line(x, y, 1, 0) || in_line(x, y, 0, 1) || in_line(x, y, 1, 1) ||
            in_line(x, y, 1, -1)) {
          cells.push_back({x, y});
        }
      }
    }
    return cells;
  }

  std::vector<Move> drops() const {
    std::vector<Move> moves;
    for (int x = 0; x < rules_.width(); ++x) {
      if (height(x) < rules_.height()) moves.push_back(drop(x));
    }
    return moves;
  }

 private:
  bool in_line(int x, int y, int dx, int dy) const {
    int length = 1;
    for (const int sign : {1, -1}) {
      for (int i = sign; at(x + i * dx, y + i * dy) == at(x, y); i += sign) ++length;
    }
    return length >= rules_.connect();
  }

  Rules rules_;
  std::vector<std::vector<Player>> columns_;
};

void compare_random_game(const Rules& rules, Random& random) {
  Game game(rules);
  Grid grid(rules);
  Player mover = Player::First;
  for (; grid.cells_in_lines().empty() && !grid.drops().empty(); mover = opponent(mover)) {
    REQUIRE(game.position().legal_moves() == grid.drops());
    REQUIRE(game.position().to_move() == mover);
    const Move move = random.pick(grid.drops());
    const Effect fall{Effect::Kind::Fell, {move.column, grid.height(move.column)}, mover};
    REQUIRE(game.position().effects(move) == std::vector{fall});
    game.play(move);
    grid.add(move.column, mover);
  }
  const Position end = game.position();
  INFO(to_string(game));
  CHECK(end.winning_cells() == grid.cells_in_lines());
  CHECK(end.outcome() ==
        (grid.cells_in_lines().empty() ? Outcome::Draw : win_for(opponent(mover))));
  for (int x = -1; x <= rules.width(); ++x) {
    for (int y = -1; y <= rules.height(); ++y) REQUIRE(end.at({x, y}) == grid.at(x, y));
  }
}

}  // namespace

TEST_CASE("random games agree with a plain grid on every board") {
  Random random(1);
  for (int width = min_side; width <= max_side; ++width) {
    for (int height = min_side; height <= max_side; ++height) {
      for (int line = min_connect; line <= std::min(max_connect, std::max(width, height)); ++line) {
        for (int i = 0; i < 3; ++i) {
          compare_random_game(Rules("classic", Size{width, height}, line), random);
        }
      }
    }
  }
}
