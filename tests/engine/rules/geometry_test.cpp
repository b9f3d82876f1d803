#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "engine/rules/diagram.hpp"
#include "engine/rules/evaluation.hpp"
#include "engine/rules/random.hpp"

using namespace connect4;

// The bitboards against a plain grid, on every size and line length.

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

// The bit tricks behind the evaluations, against cell-by-cell definitions.

namespace {

template <class Test>
Bits cells_where(const Geometry& geometry, Test test) {
  Bits cells = 0;
  for (const Cell cell : geometry.cells_of(geometry.board())) {
    if (test(cell)) cells |= geometry.bit(cell);
  }
  return cells;
}

/// Every place for a line that runs `dx` across and `dy` up at each step.
std::vector<Bits> places(const Geometry& geometry, int dx, int dy) {
  std::vector<Bits> found;
  const int last = geometry.connect() - 1;
  for (const auto [x, y] : geometry.cells_of(geometry.board())) {
    if (!geometry.contains({x + last * dx, y + last * dy})) continue;
    found.push_back(0);
    for (int i = 0; i <= last; ++i) found.back() |= geometry.bit({x + i * dx, y + i * dy});
  }
  return found;
}

template <class Word>
void compare(const Lines<Word>& lines, Bits discs, Bits blockers) {
  const Geometry& geometry = lines.geometry();
  Bits completing = 0;
  int open = 0;
  for (const auto [dx, dy] : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
    for (const Bits place : places(geometry, dx, dy)) {
      const int lacking = count(place & ~discs);
      if (lacking <= 1) completing |= lacking == 0 ? place : place & ~discs;
      if (dx != 0 && lacking <= 2 && (place & blockers) == 0) ++open;
    }
  }
  const Bits above = cells_where(geometry, [&](Cell cell) {
    return (discs & geometry.column(cell.column) & (2 * geometry.bit(cell) - 1)) != 0;
  });
  const Bits central = cells_where(
      geometry, [&](Cell cell) { return std::abs(2 * cell.column + 1 - geometry.width()) <= 3; });
  CHECK((lines.completing_cells(static_cast<Word>(discs)) == completing));
  CHECK(lines.open_lines(static_cast<Word>(discs), static_cast<Word>(blockers)) == open);
  CHECK((lines.and_above(static_cast<Word>(discs)) == above));
  CHECK((lines.centre(1) == central));
  CHECK((lines.odd_rows() == cells_where(geometry, [](Cell cell) { return cell.row % 2 == 0; })));
}

/// The worth of odd and even threats to the first player, who is to move.
int parity_of(const testing::Diagram& rows, int width = 7) {
  const Rules rules("classic", Size{width, 6});
  const Lines<std::uint64_t> lines(Referee(rules).geometry());
  return parity_score(lines, sides_of(lines, Referee::state_of(testing::drawn(rules, rows))));
}

}  // namespace

TEST_CASE("threats, open lines and masks agree with their definitions on every board") {
  Random random(2);
  const auto noise = [&random] {
    const Bits high = random.next();
    return high << 64 | random.next();
  };
  for (int width = min_side; width <= max_side; ++width) {
    for (int height = min_side; height <= max_side; ++height) {
      for (int connect = min_connect; connect <= max_connect; ++connect) {
        const Geometry geometry({width, height}, connect);
        const Bits discs = noise() & geometry.board();
        const Bits spare = noise() & geometry.board() & ~discs;
        const Bits blockers = noise() & spare;
        with_lines(geometry, [&](const auto& lines) { compare(lines, discs, blockers); });
      }
    }
  }
}

TEST_CASE("odd rows are worth having for the first player, and even rows for the second") {
  CHECK(parity_of({"XXX....", "OOX....", "XOO...O"}) > 0);
  CHECK(parity_of({"OOO....", "XXO....", "OXX...X"}) == 0);
  CHECK(parity_of({"OOO....", "XXO..XX"}) < 0);
  CHECK(parity_of({"XXX....", "OOX..OO"}) == 0);
}

TEST_CASE("an odd threat beats an even one, unless that lies under it") {
  CHECK(parity_of({"XXX....X", "OOX..OOO", "XOO..XXO"}, 8) > 0);
  CHECK(parity_of({"XXX....", "OOO....", "XOX...O"}) < 0);
}
