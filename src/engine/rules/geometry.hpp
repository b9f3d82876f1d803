// Boards as bit sets. Each column has one spare bit on top, so that lines never wrap:
//
//    .  .  .  .  .  .  .      6 13 20 27 34 41 48   <- spare
//                             5 12 19 26 33 40 47
//           7x6               ...
//                             1  8 15 22 29 36 43
//                             0  7 14 21 28 35 42
#pragma once

#include <array>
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

/// Unfinished lines, found for the whole board at once. Word is std::uint64_t where the board
/// fits in it, which is about twice as fast, and Bits elsewhere.
template <class Word>
class Lines {
 public:
  explicit constexpr Lines(const Geometry& geometry)
      : geometry_(geometry),
        board_(static_cast<Word>(geometry.board())),
        bottom_(static_cast<Word>(geometry.bottom())) {}

  constexpr const Geometry& geometry() const { return geometry_; }
  constexpr Word board() const { return board_; }
  constexpr Word bottom() const { return bottom_; }
  constexpr Word column(int x) const { return columns(x, 1); }
  constexpr Word landing_cells(Word occupied) const { return (occupied + bottom_) & board_; }

  /// Rows 1, 3, 5... counted from 1 at the bottom.
  constexpr Word odd_rows() const { return bottom_ * (0x155U & ((1U << geometry_.height()) - 1)); }

  /// The middle column or two, and `reach` more on each side.
  constexpr Word centre(int reach) const {
    const int first = (geometry_.width() - 1) / 2 - reach;
    return first <= 0 ? board_ : columns(first, geometry_.width() - 2 * first);
  }

  /// These cells and all the cells over them.
  constexpr Word and_above(Word cells) const {
    // Subtracting 1 in each column borrows up to its lowest cell, or else from its spare bit.
    const Word capped = cells | (bottom_ << geometry_.height());
    return board_ & (cells | ~(capped ^ (capped - bottom_)));
  }

  /// The cells, free or not, where one more disc would complete a line.
  constexpr Word completing_cells(Word discs) const {
    return with_length([&](auto length) {
      Word cells = 0;
#pragma GCC unroll 4
      for (const int step : geometry_.directions()) cells |= completing<length()>(discs, step);
      return cells & board_;
    });
  }

  /// How many lines lack at most two discs and hold none of the `blockers`. Upright ones are
  /// left out, as a single reply always stops them.
  constexpr int open_lines(Word discs, Word blockers) const {
    return with_length([&](auto length) {
      const Word room = board_ & ~blockers;
      const int across = geometry_.stride();
      return count(open_starts<length()>(discs, room, across)) +
             count(open_starts<length()>(discs, room, across - 1)) +
             count(open_starts<length()>(discs, room, across + 1));
    });
  }

 private:
  constexpr Word columns(int first, int number) const {
    const int stride = geometry_.stride();
    return (board_ >> ((geometry_.width() - number) * stride)) << (first * stride);
  }

  /// Makes the line length a constant, so that the loops over it unroll.
  template <class Function>
  constexpr auto with_length(Function function) const {
    switch (geometry_.connect()) {
      case 3: return function(std::integral_constant<int, 3>{});
      case 4: return function(std::integral_constant<int, 4>{});
      case 5: return function(std::integral_constant<int, 5>{});
      default: return function(std::integral_constant<int, max_connect>{});
    }
  }

  /// A cell completes a line if it has i discs in a row on one side and the rest on the other.
  template <int length>
  static constexpr Word completing(Word discs, int step) {
    Word behind = ~Word{0};
    Word cells = behind;
#pragma GCC unroll 6
    for (int i = 1; i < length; ++i) {
      behind &= discs << (i * step);
      cells = (cells & (discs >> ((length - i) * step))) | behind;
    }
    return cells;
  }

  template <int length>
  static constexpr Word open_starts(Word discs, Word room, int step) {
    Word open = room;
    Word lacks_none = discs;
    Word lacks_one = ~Word{0};
    Word lacks_two = ~Word{0};
#pragma GCC unroll 6
    for (int i = 1; i < length; ++i) {
      discs >>= step;
      room >>= step;
      open &= room;
      lacks_two = (lacks_two & discs) | lacks_one;
      lacks_one = (lacks_one & discs) | lacks_none;
      lacks_none &= discs;
    }
    return open & lacks_two;
  }

  Geometry geometry_;
  Word board_;
  Word bottom_;
};

/// Calls the function with the Lines of the narrowest word that holds the board.
template <class Function>
constexpr auto with_lines(const Geometry& geometry, Function function) {
  return geometry.fits_64_bits() ? function(Lines<std::uint64_t>(geometry))
                                 : function(Lines<Bits>(geometry));
}

}  // namespace connect4
