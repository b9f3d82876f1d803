#include "terminal/painter.hpp"

#include <algorithm>
#include <array>

#include "terminal/curses.hpp"

namespace connect4::terminal {
namespace {

// More than all the themes together use.
constexpr int pairs_needed = 64;

ui::Depth depth_of_terminal() {
  if (!has_colors() || start_color() == ERR || COLORS < 8 || COLOR_PAIRS < pairs_needed) {
    return ui::Depth::None;
  }
  if (COLORS >= 1 << 24) return ui::Depth::Direct;
  // Other counts, such as 88, have a palette of their own beyond the first sixteen.
  if (COLORS == 256) return ui::Depth::Indexed;
  return COLORS >= 16 && COLORS < 256 ? ui::Depth::Sixteen : ui::Depth::Eight;
}

}  // namespace

Painter::Painter()
    : depth_(depth_of_terminal()),
      has_default_colours_(depth_ != ui::Depth::None && use_default_colors() == OK) {}

int Painter::pair_for(ui::Style style, const ui::Look& look) {
  int ink = colour_of(style.ink, look);
  int ground = colour_of(style.ground, look);
  if (ink == ui::default_colour && ground == ui::default_colour) return 0;
  if (!has_default_colours_) {
    if (ink == ui::default_colour) ink = COLOR_WHITE;
    if (ground == ui::default_colour) ground = COLOR_BLACK;
  }
  const auto [entry, is_new] =
      pairs_.try_emplace({ink, ground}, static_cast<int>(pairs_.size()) + 1);
  if (is_new) init_extended_pair(entry->second, ink, ground);
  return entry->second;
}

void Painter::paint_glyph(ui::Point point, const ui::Glyph& glyph, const ui::Look& look) {
  std::array<wchar_t, std::tuple_size_v<decltype(glyph.characters)>> characters{};
  std::ranges::copy(glyph.characters, characters.begin());
  const attr_t attributes = (glyph.style.bold ? A_BOLD : 0) | (glyph.style.reverse ? A_REVERSE : 0);
  cchar_t cell{};
  setcchar(&cell, characters.data(), attributes, static_cast<short>(pair_for(glyph.style, look)),
           nullptr);
  mvwadd_wch(stdscr, point.y, point.x, &cell);
}

void Painter::paint(const ui::Canvas& canvas) {
  for (int y = 0; y < canvas.size().height; ++y) {
    for (int x = 0; x < canvas.size().width; ++x) {
      const ui::Glyph& glyph = canvas.at({x, y});
      if (glyph.characters[0] != 0) paint_glyph({x, y}, glyph, canvas.look());
    }
  }
  curs_set(canvas.cursor_visible ? 1 : 0);
  wmove(stdscr, canvas.cursor.y, canvas.cursor.x);
  wrefresh(stdscr);
}

}  // namespace connect4::terminal
