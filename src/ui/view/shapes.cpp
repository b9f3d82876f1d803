#include "ui/view/shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace connect4::ui {

Style cut_out(Ink ink, Ink ground) {
  return ground == Ink::Paper ? Style{.ink = ink, .reverse = true} : Style{ground, ink};
}

char32_t lower_block(int eighths) {
  return eighths == 0 ? U' ' : U'▁' + static_cast<char32_t>(eighths - 1);
}

// A cell is about twice as high as wide, so a column's width is four eighths of a row. Each
// column of the circle is filled between two heights, to the nearest eighth (or half):
//
//    ▗▆▆▆▖     the upper edge is a lower block in the disc's colour
//    █████     the outermost columns end in quarter blocks, which round them off sideways
//    ▝▂▂▂▘     the lower edge is cut out in the colour behind it
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const int step = canvas.look().shapes == Shapes::AllBlocks ? 1 : 4;
  const auto snap = [step](double eighths) {
    return step * static_cast<int>(std::lround(eighths / step));
  };
  const int radius = std::min(2 * box.width, 4 * box.height - 1);
  // Halves are too coarse to leave a gap both above and below.
  const int middle = step == 1 ? box.height * 4 : box.height * 8 - radius;
  for (int x = 0; x < box.width; ++x) {
    // The middle three are level, since one column that stood out would look like a gear's tooth.
    const int away = std::abs(x - box.width / 2);
    const int offset = away == 1 && box.width > 3 ? 0 : 4 * away;
    const bool is_rim = step == 1 && box.width > 3 && (x == 0 || x + 1 == box.width);
    const double reach = std::sqrt(std::max(radius * radius - offset * offset, is_rim ? 16 : 0));
    for (int y = 0; y < box.height; ++y) {
      const int below_top = std::clamp(8 * y + 8 - snap(middle - reach), 0, 8);
      const int below_bottom = std::clamp(8 * y + 8 - snap(middle + reach), 0, 8);
      const Point point{box.x + x, box.y + y};
      if (below_top == below_bottom) continue;
      const bool is_corner = is_rim && below_top - below_bottom <= 4;
      if (below_top < 8) {
        const char32_t corner = x == 0 ? U'▗' : U'▖';
        canvas.put(point, is_corner ? corner : lower_block(below_top), {ink, ground});
      } else if (is_corner && box.height == 2) {
        // Cut out, it would show a seam in a font whose blocks fall short of the cell's top.
        canvas.put(point, x == 0 ? U'▝' : U'▘', {ink, ground});
      } else {
        // With its corners cut out too the row is in one style, which nearly halves its bytes.
        const char32_t corner = x == 0 ? U'▙' : U'▟';
        canvas.put(point, is_corner ? corner : lower_block(below_bottom), cut_out(ink, ground));
      }
    }
  }
}

void draw_dot(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const auto [x, y] = centre_of(box);
  if (box.height > 5)
    return draw_circle(canvas, {x - 2, y - 1, 5, 2 + box.height % 2}, ink, ground);
  canvas.put({x, y - 1}, lower_block(2), {ink, ground});
  canvas.put({x, y}, lower_block(6), cut_out(ink, ground));
}

int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink) {
  static constexpr std::array<std::u32string_view, 3> font = {
      U"█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄", U"█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▄",
      U"▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀  "};
  const auto advance = [](char figure) { return figure == ':' ? 2 : 4; };
  int first = top_right.x + 1;
  for (const char figure : figures) first -= advance(figure);
  int y = top_right.y;
  for (const std::u32string_view row : font) {
    int left = first;
    for (const char figure : figures) {
      const auto place = static_cast<std::size_t>(std::clamp(figure - '0', 0, 10));
      int x = left;
      for (const char32_t block : row.substr(4 * place, 3)) canvas.put({x++, y}, block, {ink});
      left += advance(figure);
    }
    ++y;
  }
  return first;
}

}  // namespace connect4::ui
