#include "ui/view/move_table.hpp"

#include <algorithm>

#include "text/width.hpp"
#include "ui/view/board_art.hpp"
#include "ui/view/disc_art.hpp"

namespace connect4::ui {
namespace {

/// ">12 x4 blunder" and a gap.
constexpr int entry_width = 15;

void draw_entry(Canvas& canvas, Rect box, const MoveTable::Entry& entry, int digits,
                bool is_shown) {
  const std::string number = std::to_string(entry.number);
  const std::string lead = (is_shown ? ">" : " ") + text::pad("", digits - text::width(number));
  int x =
      canvas.write({box.x, box.y}, lead + number + ".", is_shown ? style::selected : style::muted);
  x = canvas.write({x + 1, box.y}, entry.move, {.ink = ink_of(entry.seat), .bold = true});
  canvas.write({x + 1, box.y}, text::clip(entry.note, box.right() - x - 1), style_of(entry.tone));
}

}  // namespace

void draw_move_table(Canvas& canvas, Rect area, const MoveTable& table) {
  if (table.entries.empty() || area.height < 1) return;
  const int count = static_cast<int>(table.entries.size());
  const int digits = std::max(2, text::width(std::to_string(table.entries.back().number)));
  // Two to a row gives each player a column, where turns are single moves.
  const int across = area.width >= 2 * entry_width ? 2 : 1;
  const int width = std::min(area.width / across, entry_width + 4);
  const int rows = (count + across - 1) / across;
  const int present = (table.shown - table.entries.front().number) / across;
  const int first = std::max(0, std::min(present - area.height / 2, rows - area.height));
  for (int at = first * across; at < std::min(count, (first + area.height) * across); ++at) {
    const MoveTable::Entry& entry = table.entries.begin()[at];
    draw_entry(canvas, {area.x + at % across * width, area.y + at / across - first, width, 1},
               entry, digits, entry.number == table.shown);
  }
}

}  // namespace connect4::ui
