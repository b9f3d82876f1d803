// The dimensions and masks of a board. The search is compiled for a few kinds of shape: the more
// that a kind fixes, the more of the bit tricks' shifts and branches are settled by the compiler.
#pragma once

#include <array>
#include <cstdint>

#include "engine/rules/geometry.hpp"

namespace connect4::solver {
namespace {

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

}  // namespace
}  // namespace connect4::solver
