// Circles and large figures, made of block characters.
#pragma once

#include <string_view>

#include "ui/view/canvas.hpp"

namespace connect4::ui {

inline Point centre_of(Rect box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

/// A cell filled with `ink`, on which a block character is cut out in `ground`. The terminal's
/// own background has no colour number to draw with, so that takes reverse video.
Style cut_out(Ink ink, Ink ground);
/// The block that fills the lower part of a cell, in eighths.
char32_t lower_block(int eighths);

/// The largest that fits a box of odd width and of two rows or more.
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground);
/// A small one in the very middle of a box of even height, or of more than five rows.
void draw_dot(Canvas& canvas, Rect box, Ink ink, Ink ground);
/// Digits and colons three rows high, which end before `top_right`. Returns their first column.
int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink);

}  // namespace connect4::ui
