// The players' chances after each move of a game, as a curve.
#pragma once

#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct Graph {
  std::vector<int> chances;  ///< Seat one's, from 0 to 100.
  int shown = 0;             ///< The number of the move to point at, from 1.
};

/// It fills the area: the curve rises above the middle where seat one is ahead, over the numbers of
/// the moves. In under three rows it is one row of marks.
void draw_graph(Canvas& canvas, Rect area, const Graph& graph);

}  // namespace connect4::ui
