// The dimensions and masks of a board. The search is compiled for StandardShape, where they are
// all constants, and for AnyShape, where they are read at run time.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/rules/geometry.hpp"

namespace connect4::solver {
namespace {

/// One word a column, padded with zeros to fill whole vectors.
template <class Word, int Count>
struct alignas(64) PerColumn : std::array<Word, Count> {};

template <class WordType>
struct AnyShape {
  using Word = WordType;
  static constexpr int max_columns = 16;
  static constexpr int max_bits = 8 * sizeof(Word);

  constexpr AnyShape(Size size, int line_length, int column_bits)
      : width(size.width), height(size.height), connect(line_length), stride(column_bits) {
    for (int x = 0; x < width; ++x) {
      columns[x] = Word{(1U << height) - 1} << (x * stride);
      bottom |= Word{1} << (x * stride);
      board |= columns[x];
    }
    for (int row = height - 1; row >= 0; row -= 2) upper_rows |= bottom << row;
  }
  explicit constexpr AnyShape(const Geometry& geometry)
      : AnyShape({geometry.width(), geometry.height()}, geometry.connect(), geometry.stride()) {}

  /// From the layout of the rules to this one.
  constexpr Word import(Bits cells) const { return static_cast<Word>(cells); }

  /// The same for a key and its mirror image. Mirroring takes a loop, so it is done only early
  /// in the game, where the two images can both arise.
  constexpr Word fold_mirror(Word key, int free_cells) const {
    if (2 * free_cells < width * height) return key;
    Word image = 0;
    for (int x = 0; x < width; ++x) {
      image = image << stride | ((key >> (x * stride)) & ((1U << stride) - 1));
    }
    return key < image ? key : image;
  }

  PerColumn<Word, max_columns> columns{};
  Word bottom = 0;
  Word board = 0;
  Word upper_rows = 0;  ///< The top row and every second one below it.
  int width;
  int height;
  int connect;
  int stride;
};

/// 7x6 with lines of four. A column takes a whole byte, so that one byte swap mirrors the board.
struct StandardShape {
  using Word = std::uint64_t;
  static constexpr int max_columns = 8;
  static constexpr int max_bits = 56;
  static constexpr int width = 7;
  static constexpr int height = 6;
  static constexpr int connect = 4;
  static constexpr int stride = 8;
  static constexpr AnyShape<Word> masks{{width, height}, connect, stride};
  static constexpr auto columns = masks.columns;
  static constexpr Word bottom = masks.bottom;
  static constexpr Word board = masks.board;
  static constexpr Word upper_rows = masks.upper_rows;

  explicit constexpr StandardShape(const Geometry& /*geometry*/) {}

  static constexpr bool fits(const Geometry& geometry) {
    return geometry.width() == width && geometry.height() == height &&
           geometry.connect() == connect;
  }

  static constexpr Word import(Bits cells) {
    Word spread = 0;
    for (int x = 0; x < width; ++x) spread |= (static_cast<Word>(cells) << x) & columns[x];
    return spread;
  }

  static constexpr Word fold_mirror(Word key, int /*free_cells*/) {
    const Word image = __builtin_bswap64(key) >> stride;
    return key < image ? key : image;
  }
};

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
