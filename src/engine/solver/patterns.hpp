// Bit tricks on sets of cells. `Cells` is either one board or a vector of boards, a lane each.
#pragma once

#include <array>

namespace connect4::solver {
namespace {

/// The bit distances across and along both diagonals. Upright lines are simpler and come apart.
template <class Shape>
constexpr std::array<int, 3> slants(const Shape& shape) {
  return {shape.stride - 1, shape.stride, shape.stride + 1};
}

/// The lowest free cell of each column: adding 1 to a stack of discs carries to its top.
template <class Shape, class Cells>
constexpr Cells landing_cells(const Shape& shape, Cells occupied) {
  return (occupied + shape.bottom) & shape.board;
}

/// In each column, the cells up to and including the lowest mark; all of them if there is none.
/// Subtracting 1 flips just those bits, and a mark on the spare row stops the borrow.
///
///   marks  1 0 0 1 0 0   (top to bottom)
///   - 1    1 0 0 0 1 1
///   xor    0 0 0 1 1 1
template <class Shape, class Cells>
constexpr Cells up_to_lowest(const Shape& shape, Cells marks) {
  const Cells stopped = marks | (shape.bottom << shape.height);
  return stopped ^ (stopped - shape.bottom);
}

/// The first cell of every line that lies wholly within `cells`. Pairs overlap to make runs of
/// three or four, and those to make runs of five or six.
template <class Shape, class Cells>
constexpr Cells lines_within(const Shape& shape, Cells cells, int step) {
  cells &= cells >> step;
  if (shape.connect <= 4) return cells & (cells >> ((shape.connect - 2) * step));
  cells &= cells >> (2 * step);
  return cells & (cells >> ((shape.connect - 4) * step));
}

/// The first cell of every line that holds any of `cells`, and of some that run off the board.
template <class Shape, class Cells>
constexpr Cells lines_touching(const Shape& shape, Cells cells, int step) {
  cells |= cells >> step;
  if (shape.connect <= 4) return cells | (cells >> ((shape.connect - 2) * step));
  cells |= cells >> (2 * step);
  return cells | (cells >> ((shape.connect - 4) * step));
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
  for (const int step : slants(shape)) {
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

/// The free cells where the owner of `discs` would win.
template <class Shape, class Cells>
constexpr Cells threats(const Shape& shape, Cells discs, Cells occupied) {
  const Cells free = shape.board & ~occupied;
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
  return (blocks & (blocks - 1)) != 0 ? Cells{} : candidates & ~(enemy_threats >> 1);
}

}  // namespace
}  // namespace connect4::solver
