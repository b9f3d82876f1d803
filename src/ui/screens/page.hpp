// The frame of the screens that are mostly text: a title, a body, and signs that there is more.
#pragma once

#include <algorithm>

#include "text/width.hpp"
#include "ui/screens/list_cursor.hpp"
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

/// Draws the rows in view of a list, each as `text_of` gives it, and rests the cursor on the chosen
/// one.
template <class TextOf>
void draw_list(Canvas& canvas, Rect area, const ListCursor& cursor, int count, TextOf text_of) {
  const int first = cursor.first_shown(count, area.height);
  for (int row = first; row < std::min(count, first + area.height); ++row) {
    const bool chosen = row == cursor.row();
    const Point start{area.x, area.y + row - first};
    const std::string line = (chosen ? "> " : "  ") + text_of(row);
    canvas.write(start, text::pad(text::clip(line, area.width), area.width),
                 chosen ? style::selected : style::plain);
    if (chosen) canvas.cursor = start;
  }
  draw_scroll_signs(canvas, area, first, count);
}

}  // namespace connect4::ui
