// Where everything goes in a window. Drawing and mouse hits both ask here.
#pragma once

#include <optional>

#include "ui/view/geometry.hpp"

namespace connect4::ui {

/// No screen is drawn in a window narrower or lower than this.
inline constexpr Size smallest_window{30, 10};

/// A board at one scale: the row of the hand, the slots, and the base with the column numbers.
struct BoardLayout {
  Size slots;
  Size pitch;    ///< The cells from one slot to the next.
  Point corner;  ///< The top left, level with the hand.
  bool has_lip =
      false;  ///< A row under the hand, in which the frame's top is made up to its sides.

  Size extent() const;
  Rect frame() const;
  /// The hand is the row above the top one.
  Rect box(Cell cell) const;
  Point number(int column) const;
};

/// The largest board whose frame fits the area, at the top of it.
std::optional<BoardLayout> fit_board(Size slots, Rect area);

struct Layout {
  BoardLayout board;
  bool beside;  ///< The panel is beside the board, and not below it under a header.
  Rect panel;
  Rect header;
};

/// Empty if the window is too small.
std::optional<Layout> layout_for(Size slots, Size window);
Size smallest_window_for(Size slots);
/// The column of the board that is drawn at this point of the window, if any.
std::optional<int> column_at(Point point, Size slots, Size window);

}  // namespace connect4::ui
