// Who stood to win after each move of a game, and how nearly.
#pragma once

#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct Graph {
  /// From 100, where seat one has won, to -100, where seat two has. A draw is 0.
  std::vector<int> leads;
  int shown = 0;  ///< The number of the move to point at, from 1.
};

/// It fills the area: seat one's bars rise above a line and seat two's hang below it, over the
/// numbers of the moves. In under four rows it is one row of marks.
void draw_graph(Canvas& canvas, Rect area, const Graph& graph);

}  // namespace connect4::ui
