#pragma once

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"
#include "ui/view/layout.hpp"

namespace connect4::ui {

Style style_of(Tone tone);
/// Draws the frame, the slots, the numbers and the hand, and rests the cursor on the selection.
void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardView& view);
/// Down the left side of the frame, from 1 at the bottom.
void draw_row_numbers(Canvas& canvas, const BoardLayout& layout);

}  // namespace connect4::ui
