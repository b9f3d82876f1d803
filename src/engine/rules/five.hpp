// Five-in-a-Row: classic on a wider board whose outer columns start full.
#pragma once

#include "engine/rules/classic.hpp"

namespace connect4 {

class FiveInARow final : public DropOnly {
 public:
  using DropOnly::DropOnly;

  State start(const Geometry& geometry) const override {
    State state;
    for (int row = 0; row < geometry.height(); ++row) {
      state.discs[row % 2] |= geometry.bit({0, row});
      state.discs[1 - row % 2] |= geometry.bit({geometry.width() - 1, row});
    }
    return state;
  }
};

inline constexpr FiveInARow five_in_a_row{{
    .name = "five",
    .title = "Five-in-a-Row",
    .summary = "Make a line of five. The side columns start full.",
    .text = "The board is nine columns wide, and columns 1 and 9 start full, in alternating "
            "colours. Those twelve discs count in lines like any others.\n"
            "The bottom disc of column 1 is the first player's, and the bottom disc of column 9 "
            "the second player's (house rule).\n"
            "Take turns to drop one disc into a column that is not full. An unbroken line of five "
            "of your discs across, up or along a diagonal wins at once. A full board without a "
            "line is a draw.",
    .size = {9, 6},
    .connect = 5,
    .resizable = false,
    .move_kinds = DropOnly::move_kinds,
}};

}  // namespace connect4
