// Boards as bit sets. Each column has one spare bit on top, so that lines never wrap:
//
//    .  .  .  .  .  .  .      6 13 20 27 34 41 48   <- spare
//                             5 12 19 26 33 40 47
//           7x6               ...
//                             1  8 15 22 29 36 43
//                             0  7 14 21 28 35 42
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "connect4/position.hpp"

namespace connect4 {

using detail::Bits;

/// Sums the bits in pairs, fours and bytes. Unless a build targets one processor, std::popcount
/// is a library call.
constexpr int count(std::uint64_t bits) {
  bits -= (bits >> 1) & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333);
  return static_cast<int>((((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101) >> 56);
}

constexpr int count(Bits bits) {
  return count(static_cast<std::uint64_t>(bits)) + count(static_cast<std::uint64_t>(bits >> 64));
}

class Geometry {
 public:
  constexpr Geometry(Size size, int connect) : size_(size), connect_(connect) {
    for (int x = 0; x < size.width; ++x) bottom_ |= bit({x, 0});
    board_ = (bottom_ << size.height) - bottom_;
  }

  constexpr int width() const { return size_.width; }
  constexpr int height() const { return size_.height; }
  constexpr int connect() const { return connect_; }
  constexpr int cells() const { return width() * height(); }
  constexpr int stride() const { return height() + 1; }
  constexpr bool fits_64_bits() const { return width() * stride() <= 64; }
  /// The bit distance between neighbours up, across and along each diagonal.
  constexpr std::array<int, 4> directions() const {
    return {1, stride(), stride() - 1, stride() + 1};
  }

  /// The columns from the middle outwards: 3, 2, 4, 1, 5, 0, 6 on the usual board.
  constexpr int column_from_centre(int rank) const {
    return width() / 2 + (rank % 2 == 0 ? rank / 2 : -(rank + 1) / 2);
  }

  constexpr bool contains(Cell cell) const {
    return cell.column >= 0 && cell.column < width() && cell.row >= 0 && cell.row < height();
  }
  constexpr Bits bit(Cell cell) const { return Bits{1} << (cell.column * stride() + cell.row); }
  constexpr Bits column(int x) const { return Bits{(1U << height()) - 1} << (x * stride()); }
  constexpr Bits bottom() const { return bottom_; }
  constexpr Bits board() const { return board_; }

  /// The lowest free cell of each column: adding 1 to a stack of discs carries to its top.
  constexpr Bits landing_cells(Bits occupied) const { return (occupied + bottom_) & board_; }

  constexpr bool has_line(Bits discs) const {
    return fits_64_bits() ? any_line(static_cast<std::uint64_t>(discs)) : any_line(discs);
  }

  /// Every disc that is part of a line.
  constexpr Bits lines(Bits discs) const {
    return fits_64_bits() ? all_lines(static_cast<std::uint64_t>(discs)) : all_lines(discs);
  }

  std::vector<Cell> cells_of(Bits bits) const {
    std::vector<Cell> found;
    for (int x = 0; x < width(); ++x) {
      for (int y = 0; y < height(); ++y) {
        if ((bits & bit({x, y})) != 0) found.push_back({x, y});
      }
    }
    return found;
  }

 private:
  /// Pairs overlap to make runs of three or four, and those to make runs of five or six.
  template <class Word>
  constexpr Word line_starts(Word discs, int step) const {
    discs &= discs >> step;
    if (connect_ <= 4) return discs & (discs >> ((connect_ - 2) * step));
    discs &= discs >> (2 * step);
    return discs & (discs >> ((connect_ - 4) * step));
  }

  template <class Word>
  constexpr bool any_line(Word discs) const {
    return (line_starts(discs, 1) | line_starts(discs, stride()) |
            line_starts(discs, stride() - 1) | line_starts(discs, stride() + 1)) != 0;
  }

  template <class Word>
  constexpr Word all_lines(Word discs) const {
    Word found = 0;
    for (const int step : directions()) {
      const Word starts = line_starts(discs, step);
      for (int i = 0; i < connect_; ++i) found |= starts << (i * step);
    }
    return found;
  }

  Size size_;
  int connect_;
  Bits bottom_ = 0;
  Bits board_ = 0;
};

}  // namespace connect4
