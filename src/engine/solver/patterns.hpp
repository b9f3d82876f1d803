// Bit tricks on sets of cells. `Cells` is either one board or a vector of boards, a lane each.
#pragma once

#include <array>

namespace connect4::solver {
namespace {

/// The way that a line runs: from one cell to the next it goes so many columns across and rows up.
struct Direction {
  int across;
  int up;
};

/// Upright lines are simpler than the others, and come apart.
inline constexpr Direction upright{0, 1};
inline constexpr std::array<Direction, 3> slants = {{{1, -1}, {1, 0}, {1, 1}}};

/// The distance in bits between the cells of a line.
template <class Shape>
constexpr int step_of(const Shape& shape, Direction direction) {
  return direction.across * shape.stride + direction.up;
}

/// Of the first cells of some lines, those of the lines that do not wrap from column to column.
template <class Shape, class Cells>
constexpr Cells unwrapped(const Shape& shape, Cells starts, Direction direction) {
  if constexpr (!Shape::has_spare_row) {
    if (direction.up != 0) starts &= direction.up > 0 ? shape.rising_starts : shape.falling_starts;
  }
  return starts;
}

/// The cells right under these.
template <class Shape, class Cells>
constexpr Cells under(const Shape& shape, Cells cells) {
  return Shape::has_spare_row ? cells >> 1 : (cells & ~shape.bottom) >> 1;
}

/// The lowest free cell of each column: adding 1 to a stack of discs carries to its top.
template <class Shape, class Cells>
constexpr Cells landing_cells(const Shape& shape, Cells occupied) {
  if (Shape::has_spare_row) return (occupied + shape.bottom) & shape.board;
  return (occupied << 1 | shape.bottom) & ~occupied & shape.board;
}

/// In each column, the cells up to and including the lowest mark; all of them if there is none.
/// Subtracting 1 flips just those bits, and a mark on the top row stops the borrow.
///
///   marks  1 0 0 1 0 0   (top to bottom)
///   - 1    1 0 0 0 1 1
///   xor    0 0 0 1 1 1
template <class Shape, class Cells>
constexpr Cells up_to_lowest(const Shape& shape, Cells marks) {
  const Cells stopped = marks | shape.top;
  return stopped ^ (stopped - shape.bottom);
}

/// The first cell of every line that lies wholly within `cells`. Pairs overlap to make runs of
/// three or four, and those to make runs of five or six.
template <class Shape, class Cells>
constexpr Cells lines_within(const Shape& shape, Cells cells, Direction direction) {
  const int step = step_of(shape, direction);
  cells &= cells >> step;
  if (shape.connect > 4) cells &= cells >> (2 * step);
  cells &= cells >> ((shape.connect - (shape.connect > 4 ? 4 : 2)) * step);
  return unwrapped(shape, cells, direction);
}

/// The first cell of every line that holds any of `cells`, and of some that run off the board.
template <class Shape, class Cells>
constexpr Cells lines_touching(const Shape& shape, Cells cells, Direction direction) {
  const int step = step_of(shape, direction);
  cells |= cells >> step;
  if (shape.connect <= 4) return cells | (cells >> ((shape.connect - 2) * step));
  cells |= cells >> (2 * step);
  return cells | (cells >> ((shape.connect - 4) * step));
}

/// The first cell of every run of five that holds two of `cells` among its first four, and two
/// among its last four.
template <class Shape, class Cells>
constexpr Cells lines_half_made(const Shape& shape, Cells cells, Direction direction) {
  const int step = step_of(shape, direction);
  const Cells either = cells | cells >> step;
  const Cells both = cells & cells >> step;
  const Cells two = both | both >> (2 * step) | (either & either >> (2 * step));
  return two & two >> step;
}

/// The cells that would complete a line: those with k discs in a row behind them and the other
/// Connect - 1 - k ahead.
///
///   . X X X     X . X X     X X . X     X X X .
template <int Connect, class Shape, class Cells>
constexpr Cells completions(const Shape& shape, Cells discs) {
  Cells found = discs << 1;
#pragma GCC unroll 4
  for (int k = 2; k < Connect; ++k) found &= discs << k;
#pragma GCC unroll 3
  for (const Direction direction : slants) {
    const int step = step_of(shape, direction);
    Cells ahead = ~Cells{};
    std::array<Cells, Connect> behind{~Cells{}};
#pragma GCC unroll 5
    for (int k = 1; k < Connect; ++k) behind[k] = behind[k - 1] & (discs << (k * step));
    found |= behind[Connect - 1];
#pragma GCC unroll 5
    for (int k = 1; k < Connect; ++k) {
      ahead &= discs >> (k * step);
      found |= ahead & behind[Connect - 1 - k];
    }
  }
  return found;
}

/// The same without a spare row. Each line is tested at its first cell, where a mask can tell
/// whether it wraps, and only then is its gap marked.
template <class Shape, class Cells>
constexpr Cells packed_completions(const Shape& shape, Cells discs) {
  Cells found = unwrapped(shape, discs & discs >> 1 & discs >> 2, upright) << 3;
#pragma GCC unroll 3
  for (const Direction direction : slants) {
    const int step = step_of(shape, direction);
    const Cells pairs = discs & discs >> step;
    const Cells head = unwrapped(shape, pairs, direction);
    const Cells tail = unwrapped(shape, pairs >> (2 * step), direction);
    found |= (tail & discs >> step) | (tail & discs) << step |
             (head << (2 * step) & discs >> step) | (head << (2 * step) & discs) << step;
  }
  return found;
}

/// The free cells where the owner of `discs` would win.
template <class Shape, class Cells>
constexpr Cells threats(const Shape& shape, Cells discs, Cells occupied) {
  const Cells free = shape.board & ~occupied;
  if (!Shape::has_spare_row) return free & packed_completions(shape, discs);
  if (shape.connect == 4) return free & completions<4>(shape, discs);
  if (shape.connect == 5) return free & completions<5>(shape, discs);
  if (shape.connect == 3) return free & completions<3>(shape, discs);
  return free & completions<6>(shape, discs);
}

/// The moves that do not lose at once: a threat that can be played must be blocked, two cannot
/// be, and no disc may go right under one.
template <class Shape, class Cells>
constexpr Cells safe_moves(const Shape& shape, Cells occupied, Cells enemy_threats) {
  const Cells landing = landing_cells(shape, occupied);
  const Cells blocks = landing & enemy_threats;
  const Cells candidates = blocks != 0 ? blocks : landing;
  return (blocks & (blocks - 1)) != 0 ? Cells{} : candidates & ~under(shape, enemy_threats);
}

}  // namespace
}  // namespace connect4::solver
