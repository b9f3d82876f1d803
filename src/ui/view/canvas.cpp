#include "ui/view/canvas.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/width.hpp"

namespace connect4::ui {
namespace {

/// ASCII for the few signs that the program's own words use.
char32_t ascii_sign(char32_t character) {
  constexpr std::u32string_view signs = U"←→↑↓";
  const std::size_t at = signs.find(character);
  return at == std::u32string_view::npos ? character : U"<>^v"[at];
}

}  // namespace

Canvas::Canvas(Size size, const Look& look)
    : size_(size), look_(look), glyphs_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(Point point, char32_t character, Style style) {
  if (!contains(point)) return;
  // Half of a double-width character cannot be shown, so its other half goes too.
  const Point before{point.x - 1, point.y};
  const Point after{point.x + 1, point.y};
  if (at(point).characters[0] == 0) glyphs_[offset(before)].characters = {U' '};
  if (contains(after) && at(after).characters[0] == 0) glyphs_[offset(after)].characters = {U' '};
  glyphs_[offset(point)] = {{character}, style};
}

void Canvas::fill(Rect area, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, U' ', style);
  }
}

void Canvas::combine(Point point, char32_t mark) {
  if (!contains(point)) return;
  auto& characters = glyphs_[offset(point)].characters;
  auto* free = std::find(characters.begin(), characters.end() - 1, 0);
  if (free != characters.end() - 1) *free = mark;
}

int Canvas::write(Point point, std::string_view text, Style style) {
  Point last{-1, -1};
  for (const char32_t written : text::decode(text)) {
    char32_t character = text::drawn_as(written);
    if (character == 0 && written != 0) continue;
    if (look_.shapes == Shapes::Ascii) character = ascii_sign(character);
    const int width = text::width(character);
    const Point second{point.x + 1, point.y};
    const bool shown = text::is_showable(character) && (character < 0x80 || look_.unicode_text) &&
                       (width < 2 || (contains(point) && contains(second)));
    if (!shown) {
      for (int i = 0; i < width; ++i) put({point.x + i, point.y}, U'?', style);
    } else if (width == 0) {
      combine(last, character);
    } else {
      put(point, character, style);
      if (width == 2) put(second, 0, style);
      last = point;
    }
    point.x += width;
  }
  return point.x;
}

int Canvas::write_wrapped(Rect area, std::string_view text, Style style) {
  int y = area.y;
  for (const std::string& line : text::wrap(text, area.width)) {
    if (y >= area.bottom()) break;
    write({area.x, y++}, line, style);
  }
  return y;
}

std::string Canvas::to_text() const {
  std::string result;
  for (int y = 0; y < size_.height; ++y) {
    std::string row;
    for (int x = 0; x < size_.width; ++x) row += text::encode(at({x, y}).characters.data());
    result += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return result;
}

}  // namespace connect4::ui
