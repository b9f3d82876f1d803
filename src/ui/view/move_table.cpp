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

/// The column and row of each. With two columns each player has one, so a turn of several moves
/// runs down it.
std::vector<Point> places_of(const std::vector<MoveTable::Entry>& entries, bool has_two_columns) {
  std::vector<Point> places;
  Point last{1, -1};
  for (const MoveTable::Entry& entry : entries) {
    const int x = has_two_columns && entry.seat != entries.front().seat ? 1 : 0;
    last = places.emplace_back(Point{x, x > last.x ? last.y : last.y + 1});
  }
  return places;
}

}  // namespace

void draw_move_table(Canvas& canvas, Rect area, const MoveTable& table) {
  if (table.entries.empty() || area.height < 1) return;
  const int digits = std::max(2, text::width(std::to_string(table.entries.back().number)));
  const int across = area.width >= 2 * entry_width ? 2 : 1;
  const int width = std::min(area.width / across, entry_width + 4);
  const std::vector<Point> places = places_of(table.entries, across == 2);
  const int last = static_cast<int>(places.size()) - 1;
  const int present = places[std::clamp(table.shown - table.entries[0].number, 0, last)].y;
  const int first =
      std::max(0, std::min(present - area.height / 2, places.back().y + 1 - area.height));
  for (std::size_t at = 0; at < places.size(); ++at) {
    const Rect box{area.x + places[at].x * width, area.y + places[at].y - first, width, 1};
    const MoveTable::Entry& entry = table.entries[at];
    if (area.contains({box.x, box.y}))
      draw_entry(canvas, box, entry, digits, entry.number == table.shown);
  }
}

void draw_move_log(Canvas& canvas, Rect area, const std::vector<MoveTable::Entry>& entries) {
  if (entries.empty()) return;
  const int digits = std::max(2, text::width(std::to_string(entries.back().number)));
  int longest = 0;
  for (const MoveTable::Entry& entry : entries)
    longest = std::max(longest, text::width(entry.move));
  const int width = std::min((area.width + 1) / 2, std::max(12, digits + longest + 7));
  const std::vector<Point> places = places_of(entries, digits + longest + 5 <= width);
  const int first = std::max(0, places.back().y + 1 - area.height);
  for (std::size_t at = 0; at < places.size(); ++at) {
    const auto& [number, seat, move, note, tone] = entries[at];
    const Point start{area.x + places[at].x * width, area.y + places[at].y - first};
    if (!area.contains(start)) continue;
    const std::string figures = std::to_string(number);
    const int x = canvas.write(start, text::pad("", digits - text::width(figures)) + figures + ". ",
                               style::muted);
    canvas.put({x, start.y}, canvas.look().has_art() ? U'●' : static_cast<char32_t>(mark_of(seat)),
               {ink_of(seat)});
    canvas.write({x + 2, start.y}, move);
  }
}

}  // namespace connect4::ui
