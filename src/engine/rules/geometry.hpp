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

constexpr int count(Bits bits) {
  return std::popcount(static_cast<std::uint64_t>(bits)) +
         std::popcount(static_cast<std::uint64_t>(bits >> 64));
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
  /// The bit distance between neighbours up, across and along each diagonal.
  constexpr std::array<int, 4> directions() const {
    return {1, stride(), stride() - 1, stride() + 1};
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
    for (const int step : directions()) {
      if (line_starts(discs, step) != 0) return true;
    }
    return false;
  }

  /// Every disc that is part of a line.
  constexpr Bits lines(Bits discs) const {
    Bits found = 0;
    for (const int step : directions()) {
      const Bits starts = line_starts(discs, step);
      for (int i = 0; i < connect_; ++i) found |= starts << (i * step);
    }
    return found;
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
  constexpr Bits line_starts(Bits discs, int step) const {
    for (int i = 1; i < connect_; ++i) discs &= discs >> step;
    return discs;
  }

  Size size_;
  int connect_;
  Bits bottom_ = 0;
  Bits board_ = 0;
};

}  // namespace connect4
