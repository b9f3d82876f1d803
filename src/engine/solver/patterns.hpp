// The shapes of boards, and bit tricks on sets of cells. `Cells` is either one board or a vector of
// boards, a lane each.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/geometry.hpp"

namespace connect4::solver {
namespace {

// The dimensions and masks of a board. The search is compiled for a few kinds of shape: the more
// that a kind fixes, the more of the bit tricks' shifts and branches are settled by the compiler.

/// Any board, read at run time.
template <class WordType>
struct AnyShape {
  using Word = WordType;
  static constexpr int max_bits = 8 * sizeof(Word);
  static constexpr bool has_spare_row = true;

  constexpr AnyShape(Size size, int line_length, int column_bits)
      : width(size.width), height(size.height), connect(line_length), stride(column_bits) {
    for (int x = 0; x < width; ++x) bottom |= Word{1} << (x * stride);
    top = bottom << (height - 1);
    board = rows(0, height);
    for (int row = height - 1; row >= 0; row -= 2) upper_rows |= bottom << row;
  }
  explicit constexpr AnyShape(const Geometry& geometry)
      : AnyShape({geometry.width(), geometry.height()}, geometry.connect(), geometry.stride()) {}

  constexpr Word rows(int first, int end) const { return (bottom << end) - (bottom << first); }

  Word bottom = 0;
  Word top = 0;
  Word board = 0;
  Word upper_rows = 0;  ///< The top row and every second one below it.
  int width;
  int height;
  int connect;
  int stride;
};

/// Lines of four, on any board that fits one word.
struct FourShape : AnyShape<std::uint64_t> {
  using AnyShape::AnyShape;
  static constexpr int connect = 4;
};

/// Lines of four on a board such as 8x8, 9x7 or 10x6, which fits one word only without the spare
/// row. Masks then keep lines from running over the top of one column into the next.
struct PackedShape : FourShape {
  static constexpr bool has_spare_row = false;

  explicit constexpr PackedShape(const Geometry& geometry)
      : FourShape({geometry.width(), geometry.height()}, connect, geometry.height()),
        rising_starts(rows(0, height - connect + 1)),
        falling_starts(rows(connect - 1, height)) {}

  Word rising_starts;  ///< Where a line that goes up, straight or aslant, has room to begin.
  Word falling_starts;
};

template <int Width, int Height, int Connect, int Stride>
struct FixedShape {
  using Word = std::uint64_t;
  static constexpr int max_bits = Width * Stride;
  static constexpr bool has_spare_row = true;
  static constexpr int width = Width;
  static constexpr int height = Height;
  static constexpr int connect = Connect;
  static constexpr int stride = Stride;
  static constexpr AnyShape<Word> masks{{width, height}, connect, stride};
  static constexpr Word bottom = masks.bottom;
  static constexpr Word top = masks.top;
  static constexpr Word board = masks.board;
  static constexpr Word upper_rows = masks.upper_rows;

  explicit constexpr FixedShape(const Geometry& /*geometry*/) {}

  static constexpr bool fits(const Geometry& geometry) {
    return geometry.width() == width && geometry.height() == height &&
           geometry.connect() == connect;
  }
};

/// A column takes a whole byte, so that one byte swap mirrors the board.
using StandardShape = FixedShape<7, 6, 4, 8>;
using FiveShape = FixedShape<9, 6, 5, 7>;

/// From the layout of the rules to that of a shape.
template <class Shape>
constexpr typename Shape::Word imported(const Shape& shape, Bits cells) {
  typename Shape::Word moved = 0;
  for (int x = 0; x < shape.width; ++x, cells >>= shape.height + 1) {
    moved |= static_cast<typename Shape::Word>(cells & ((1U << shape.height) - 1))
             << (x * shape.stride);
  }
  return moved;
}

template <class Shape, class Word>
constexpr Word mirrored(const Shape& shape, Word cells) {
  if (sizeof(Word) == 8 && shape.stride == 8) {
    return __builtin_bswap64(static_cast<std::uint64_t>(cells)) >> (64 - 8 * shape.width);
  }
  Word image = 0;
  for (int x = 0; x < shape.width; ++x, cells >>= shape.stride) {
    image = image << shape.stride | (cells & ((1U << shape.stride) - 1));
  }
  return image;
}

/// The number of the lowest bit that is set.
constexpr int lowest_bit(std::uint64_t cells) {
  return __builtin_ctzll(cells);
}

constexpr int lowest_bit(Bits cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? lowest_bit(low) : 64 + lowest_bit(static_cast<std::uint64_t>(cells >> 64));
}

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

/// The same in fewer steps for lines of four, which are two pairs: one whole, and one with a gap.
/// Each line is tested at its first cell, where a mask can tell whether it wraps.
template <class Shape, class Cells>
constexpr Cells completions_of_four(const Shape& shape, Cells discs) {
  Cells found = unwrapped(shape, discs & discs >> 1 & discs >> 2, upright) << 3;
#pragma GCC unroll 3
  for (const Direction direction : slants) {
    const int step = step_of(shape, direction);
    const Cells pairs = discs & discs >> step;
    const Cells beside_a_pair = unwrapped(shape, pairs, direction) << (2 * step) |
                                unwrapped(shape, pairs >> (2 * step), direction);
    found |= (beside_a_pair & discs >> step) | (beside_a_pair & discs) << step;
  }
  return found;
}

/// The free cells where the owner of `discs` would win.
template <class Shape, class Cells>
constexpr Cells threats(const Shape& shape, Cells discs, Cells occupied) {
  const Cells free = shape.board & ~occupied;
  if (shape.connect == 4) return free & completions_of_four(shape, discs);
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
