// Circles and large figures, made of block characters.
#pragma once

#include <string_view>

#include "ui/view/canvas.hpp"

namespace connect4::ui {

inline Point centre_of(Rect box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

/// The largest that fits a box of odd width and of two rows or more.
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground);
/// A small one in the very middle of a box of even height, or of more than five rows.
void draw_dot(Canvas& canvas, Rect box, Ink ink, Ink ground);
/// Digits and colons three rows high, which end before `top_right`. Returns their first column.
int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink);

}  // namespace connect4::ui
