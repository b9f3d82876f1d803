// Who stood to win after each move of a game.
#pragma once

#include <optional>
#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct Graph {
  std::vector<std::optional<Seat>> leaders;  ///< Nobody stands for a draw.
  int shown = 0;                             ///< The number of the move to point at, from 1.
};

/// Seat one's moves rise above a line and seat two's hang below it. In under four rows it is one
/// row of marks.
void draw_graph(Canvas& canvas, Rect area, const Graph& graph);

}  // namespace connect4::ui
