// Unfinished lines, found for the whole board at once. Word is std::uint64_t where the board
// fits in it, which is about twice as fast, and Bits elsewhere.
#pragma once

#include <cstdint>
#include <type_traits>

#include "engine/rules/geometry.hpp"

namespace connect4 {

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
