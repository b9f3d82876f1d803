// One slot of the board, at any scale, with whatever the terminal can show.
#pragma once

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// No disc is a hole.
Ink ink_of(std::optional<Seat> disc);
/// What stands out on a seat's colour.
Ink ink_on(Seat seat);
/// Draws the disc or the hole in a box of odd width, on the board or on paper.
void draw_slot(Canvas& canvas, Rect box, const Slot& slot, Ink ground);
/// A seat's disc, three cells wide, to stand beside a name.
void draw_chip(Canvas& canvas, Point point, Seat seat);

}  // namespace connect4::ui
