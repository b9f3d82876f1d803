// The frame of the screens that are mostly text: a title, a body, and signs that there is more.
#pragma once

#include <algorithm>

#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// The area under the title and above the footer.
inline Rect page_body(Size window) {
  const int width = std::min(window.width - 2, 76);
  const int margin = window.height >= 20 ? 1 : 0;
  const int top = 1 + 2 * margin;
  return {(window.width - width) / 2, top, width, window.height - top - 1 - margin};
}

inline void draw_title(Canvas& canvas, std::string_view title) {
  const Rect body = page_body(canvas.size());
  canvas.cursor = {body.x, body.y / 2};
  canvas.write(canvas.cursor, title, style::strong);
}

/// Arrows beside a list of `count` rows, drawn in `area` from row `first`.
inline void draw_scroll_signs(Canvas& canvas, Rect area, int first, int count) {
  if (first > 0) canvas.write({area.right(), area.y}, "↑", style::strong);
  if (first + area.height < count)
    canvas.write({area.right(), area.bottom() - 1}, "↓", style::strong);
}

}  // namespace connect4::ui
