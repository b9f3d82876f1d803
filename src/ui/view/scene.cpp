#include "ui/view/scene.hpp"

#include <algorithm>

#include "store/values.hpp"
#include "text/width.hpp"
#include "text/words.hpp"
#include "ui/view/board_art.hpp"
#include "ui/view/disc_art.hpp"

namespace connect4::ui {
namespace {

Rect below(Rect area, int y) {
  return {area.x, y, area.width, area.bottom() - y};
}

int rows_of(const std::string& words, Rect area) {
  return static_cast<int>(text::wrap(words, area.width).size());
}

/// The end of the list, if not all of it fits.
void draw_moves(Canvas& canvas, Rect area, const std::vector<std::string>& moves, Style style) {
  const std::vector<std::string> lines = text::wrap(text::join(moves, " "), area.width);
  const int shown = std::clamp(area.height, 0, static_cast<int>(lines.size()));
  for (int i = 0; i < shown; ++i) canvas.write({area.x, area.y + i}, lines.end()[i - shown], style);
}

/// Like write_wrapped, but words that do not fit end in a pointer to help, which has them whole.
int draw_words(Canvas& canvas, Rect area, const std::string& words, Style style) {
  const int end = canvas.write_wrapped(area, words, style);
  if (area.height < 1 || rows_of(words, area) <= area.height) return end;
  const std::string pointer = "... ? more";
  canvas.write({area.right() - text::width(pointer), end - 1}, pointer, style::strong);
  canvas.cut_short = words;
  return end;
}

/// Returns the row after the status. The message displaces the headline and the detail if it must.
int draw_status(Canvas& canvas, Rect area, const Scene& scene) {
  const int message_rows = rows_of(scene.message, area);
  int y = area.y;
  if (rows_of(scene.headline, area) + message_rows <= area.height) {
    y = canvas.write_wrapped(area, scene.headline, style::strong);
  }
  const std::string detail = scene.caveat + scene.detail;
  if (message_rows > 0 && y + message_rows + rows_of(detail, area) > area.bottom())
    return draw_words(canvas, below(area, y), scene.caveat + scene.message, scene.message_style);
  y = canvas.write_wrapped(below(area, y), scene.message, scene.message_style);
  return draw_words(canvas, below(area, y), detail, style::plain);
}

/// Keeps a last digit, which may be all that tells "Player 1" from "Player 2".
std::string shortened_name(const std::string& name, int columns) {
  const bool is_numbered = !name.empty() && name.back() >= '0' && name.back() <= '9';
  if (!is_numbered || text::width(name) <= columns) return text::shorten(name, columns);
  return text::shorten(name, columns - 1) + name.back();
}

/// One row: the turn's pointer, the seat's chip, the name, and the figures at the right.
void draw_player(Canvas& canvas, Rect row, Seat seat, const PlayerCard& card,
                 const std::string& figures, int spacing) {
  const Style style = card.to_move ? style::strong : style::plain;
  if (card.to_move) canvas.write({row.x, row.y}, ">", style);
  draw_chip(canvas, {row.x + 1 + spacing, row.y}, seat);
  const int name_x = row.x + 4 + 2 * spacing;
  const int figures_x = row.right() - text::width(figures);
  const std::string name = shortened_name(card.name, figures_x - name_x - 2 + spacing);
  const int name_end =
      canvas.write({name_x, row.y}, spacing > 0 || figures.empty() ? name : name + ": ", style);
  canvas.write({spacing > 0 ? figures_x : name_end, row.y}, figures, style);
}

void draw_supply(Canvas& canvas, Rect row, const PlayerCard& card, int indent) {
  const std::string& words =
      text::width(card.supply) <= row.width ? card.supply : card.short_supply;
  const int x = row.x + std::clamp(row.width - text::width(words), 0, indent);
  canvas.write({x, row.y}, words, style::muted);
}

/// At the right end of the row. The last seconds are in reverse, which shows without colour too.
int draw_clock(Canvas& canvas, Rect row, const PlayerCard& card) {
  if (card.clock.empty()) return row.right();
  Style style = card.is_short_of_time ? style::alert : card.to_move ? style::strong : style::muted;
  style.reverse = card.is_short_of_time;
  const int x = row.right() - text::width(card.clock);
  canvas.write({x, row.y}, card.clock, style);
  return x - 1;
}

void draw_beside(Canvas& canvas, Rect panel, const Scene& scene) {
  canvas.write({panel.x, panel.y}, text::shorten(scene.title, panel.width), style::strong);
  canvas.write({panel.x, panel.y + 1}, text::shorten(scene.subtitle, panel.width), style::muted);
  int y = panel.y + 3;
  for (const Seat seat : model::seats) {
    const PlayerCard& card = scene.players[index(seat)];
    draw_player(canvas, {panel.x, y, std::min(panel.width, 28), 1}, seat, card, card.score, 1);
    const Rect row{panel.x, y + 1, card.clock.empty() ? panel.width : std::min(panel.width, 28), 1};
    draw_supply(canvas, {row.x, row.y, draw_clock(canvas, row, card) - row.x, 1}, card, 6);
    y += 2;
  }
  // The moves keep their place while the status grows and shrinks by a line or two.
  y = std::max(draw_status(canvas, below(panel, y + 1), scene) + 1, y + 5);
  if (scene.moves.empty() || y + 2 > panel.bottom()) return;
  canvas.write({panel.x, y}, "Moves", style::muted);
  draw_moves(canvas, below(panel, y + 1), scene.moves, style::plain);
}

/// The graph has a third of the rows or so, and the table the rest.
void draw_table_and_graph(Canvas& canvas, Rect area, const Scene& scene) {
  const int wanted = std::clamp(area.height / 3 + 1, 4, 14) / 2 * 2;
  const int graph_rows = !scene.graph            ? 0
                         : area.height >= wanted ? wanted
                                                 : std::min(area.height, 1);
  const int gap = graph_rows > 1 && area.height > graph_rows + 3 ? 1 : 0;
  draw_move_table(canvas, {area.x, area.y, area.width, area.height - graph_rows - gap},
                  *scene.table);
  if (scene.graph) draw_graph(canvas, below(area, area.bottom() - graph_rows), *scene.graph);
}

/// A panel for reading about a game: from the top of the window, and as wide as is easy to read.
void draw_beside_with_table(Canvas& canvas, const Layout& layout, const Scene& scene) {
  constexpr int widest = 64;
  const int top = std::min(layout.panel.y, layout.board.corner.y + layout.board.pitch.height / 4);
  const Rect panel{layout.panel.x, top,
                   std::clamp(canvas.size().width - layout.panel.x - 1, layout.panel.width, widest),
                   layout.panel.bottom() - top};
  canvas.write({panel.x, top}, text::shorten(scene.title, panel.width), style::strong);
  canvas.write({panel.x, top + 1}, text::shorten(scene.subtitle, panel.width), style::muted);
  int y = top + (panel.height > 24 ? 3 : 2);
  for (const Seat seat : model::seats) {
    const PlayerCard& card = scene.players[index(seat)];
    draw_player(canvas, {panel.x, y++, std::min(panel.width, 34), 1}, seat, card,
                card.score.empty() ? card.short_supply : card.score + " " + card.supply, 1);
  }
  // The table keeps its place unless the status is a long one.
  y = std::max(draw_status(canvas, below(panel, y + 1), scene) + 1,
               y + std::min(panel.height / 3, 7));
  draw_table_and_graph(canvas, below(panel, y), scene);
}

void draw_stacked(Canvas& canvas, const Layout& layout, const Scene& scene) {
  const Rect header = layout.header;
  const int half = header.width / 2;
  for (const Seat seat : model::seats) {
    const PlayerCard& card = scene.players[index(seat)];
    Rect row{header.x + (seat == Seat::One ? 0 : half), header.y, half, 1};
    const Rect second_row{row.x + 1, row.y + 1, row.width - 2, 1};
    if (!card.clock.empty())
      row.width = draw_clock(canvas, {row.x, row.y, half - 1, 1}, card) - row.x;
    const bool has_second_row = header.height > 1;
    const bool packed = !has_second_row && !card.short_supply.empty();
    draw_player(canvas, row, seat, card, packed ? card.short_supply : card.score, 0);
    if (has_second_row) draw_supply(canvas, second_row, card, 3);
  }
  const int y = std::max(draw_status(canvas, layout.panel, scene), layout.panel.y + 2);
  const int gap = layout.panel.bottom() - y > 2 ? 1 : 0;
  if (scene.table) return draw_table_and_graph(canvas, below(layout.panel, y + gap), scene);
  draw_moves(canvas, below(layout.panel, y + gap), scene.moves, style::muted);
}

}  // namespace

void draw_too_small(Canvas& canvas, Size needed) {
  const auto [width, height] = canvas.size();
  const std::string words = width < 16 ? "Too small" : "Window too small.";
  canvas.write_wrapped({0, 0, width, height},
                       words + "\nIt needs " + store::size_text(needed) + ".");
}

void draw_scene(Canvas& canvas, const Scene& scene) {
  const std::optional<Layout> layout = layout_for(scene.board.size(), canvas.size());
  if (!layout) return;
  draw_board(canvas, layout->board, scene.board);
  if (layout->beside && scene.table) {
    draw_beside_with_table(canvas, *layout, scene);
  } else if (layout->beside) {
    draw_beside(canvas, layout->panel, scene);
  } else {
    draw_stacked(canvas, *layout, scene);
  }
}

}  // namespace connect4::ui
