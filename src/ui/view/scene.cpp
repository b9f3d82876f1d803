#include "ui/view/scene.hpp"

#include <algorithm>

#include "store/values.hpp"
#include "text/text.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {
namespace {

/// As in "column 4 row 2" and "rows 2 and 3".
bool names_a_row(const std::string& words) {
  for (std::size_t at = words.find(" row"); at != std::string::npos;
       at = words.find(" row", at + 1)) {
    const std::size_t next = words.find_first_not_of("s ", at + 4);
    if (next != std::string::npos && words[next] >= '1' && words[next] <= '9') return true;
  }
  return false;
}

/// Like write_wrapped, but words that do not fit end in a pointer to help, which has them whole.
int draw_words(Canvas& canvas, Rect area, const std::string& words, Style style) {
  const int end = canvas.write_wrapped(area, words, style);
  if (area.height < 1 || rows_of(words, area.width) <= area.height) return end;
  const std::string pointer = "... ? more";
  const std::string last = text::wrap(words, area.width)[area.height - 1];
  const std::string kept =
      last.empty() ? last : text::wrap(last, area.width - text::width(pointer))[0];
  canvas.fill({area.x, end - 1, area.width, 1}, style::plain);
  const int x =
      canvas.write({area.x, end - 1}, kept.substr(0, kept.find_last_not_of(".,") + 1), style);
  canvas.write({x, end - 1}, pointer, style::strong);
  canvas.cut_short = words;
  return end;
}

/// Returns the row after the status. The message displaces the headline and the detail if it must.
int draw_status(Canvas& canvas, Rect area, const Scene& scene) {
  const int message_rows = rows_of(scene.message, area.width);
  Style style = scene.message_style;
  // A paragraph in bold would shout, where colour already sets it apart.
  if (message_rows > 2 && canvas.look().has_colour()) style.bold = false;
  int y = area.y;
  if (rows_of(scene.headline, area.width) + message_rows <= area.height) {
    y = canvas.write_wrapped(area, scene.headline, style::strong);
  }
  const std::string detail = scene.caveat + scene.detail;
  if (message_rows > 0 && y + message_rows + rows_of(detail, area.width) > area.bottom())
    return draw_words(canvas, area.below(y), scene.caveat + scene.message, style);
  y = canvas.write_wrapped(area.below(y), scene.message, style);
  return draw_words(canvas, area.below(y), detail, style::plain);
}

/// The result on a band, which is gold for a win. A long name is cut, and not the word after it.
void draw_result(Canvas& canvas, Rect band, const EndCard& card) {
  const Style style = card.winner ? band_style(canvas.look(), Ink::LastMark, Ink::DiscTwo)
                                  : band_style(canvas.look(), Ink::Numbers, Ink::Board);
  const std::size_t last_word = card.is_match_won ? card.result.size() : card.result.rfind(' ');
  const std::string end = card.result.substr(std::min(last_word, card.result.size()));
  std::string words =
      text::shorten(card.result.substr(0, last_word), band.width - text::width(end)) + end;
  const std::string star = canvas.look().shapes == Shapes::AllBlocks ? "★" : "*";
  if (card.winner && text::width(words) + 6 <= band.width) words = star + " " + words + " " + star;
  canvas.fill(band, style);
  canvas.write({band.x + (band.width - text::width(words)) / 2, band.y + band.height / 2}, words,
               style);
}

/// Returns the row after it.
int draw_end_card(Canvas& canvas, Rect area, const EndCard& card) {
  const std::string facts = text::join(card.facts, "\n");
  const int rows = rows_of(facts, area.width);
  if (card.has_cup && small_cup.height + 1 + rows <= area.height) {
    draw_cup(canvas, {area.x + (area.width - small_cup.width) / 2, area.y}, 1);
    area = area.below(area.y + small_cup.height);
  }
  const int band = area.height >= rows + 8 ? 3 : 1;
  draw_result(canvas, {area.x, area.y, area.width, band}, card);
  return canvas.write_wrapped(area.below(area.y + band + (rows + band < area.height ? 1 : 0)),
                              facts);
}

/// In the empty row of the hand: the result in large letters if they fit, among confetti.
void draw_cheers(Canvas& canvas, const BoardLayout& board, const EndCard& card) {
  if (!card.winner || !canvas.look().has_art()) return;
  const Rect row{board.corner.x, board.corner.y, board.extent().width, board.pitch.height};
  const Sprite words = large_name(card.result.substr(0, card.result.find_first_of("!.")),
                                  card.winner == Seat::One ? 'o' : '#');
  const auto fits = [&](int scale) {
    return cells_of(words, scale).width <= row.width && cells_of(words, scale).height <= row.height;
  };
  const int scale = fits(2) ? 2 : fits(1) ? 1 : 0;
  const auto [width, height] = cells_of(words, scale);
  const Point corner{row.x + (row.width - width) / 2, row.bottom() - height};
  draw_confetti(canvas, {0, 0, canvas.size().width, row.bottom()},
                {corner.x - 2, corner.y, width + 4, height});
  draw_picture(canvas, corner, words, scale);
}

/// What the status leaves of an area, for the end card.
Rect above_status(Rect area, const Scene& scene) {
  area.height -=
      rows_of(scene.message, area.width) + rows_of(scene.caveat + scene.detail, area.width);
  return area;
}

void draw_beside(Canvas& canvas, Rect panel, const Scene& scene) {
  canvas.write({panel.x, panel.y}, text::shorten(scene.title, panel.width), style::strong);
  std::string subtitle = scene.subtitle;
  if (const auto comma = subtitle.rfind(", ");
      comma != std::string::npos && rows_of(subtitle, panel.width) > 1)
    subtitle[comma + 1] = '\n';
  int y = canvas.write_wrapped({panel.x, panel.y + 1, panel.width, 2}, subtitle, style::muted);
  y = draw_players(canvas, panel.below(std::max(y, panel.y + 2) + 1), scene.players) + 1;
  const int top = y;
  if (scene.ending) {
    const Rect room = above_status(panel.below(top), scene);
    y = draw_end_card(canvas, room, *scene.ending);
    if (room.bottom() == panel.bottom())
      y = canvas.write_wrapped(panel.below(y), scene.ending->last_turn, style::muted);
  }
  // The moves keep their place while the status grows and shrinks by a line or two.
  y = std::max(draw_status(canvas, panel.below(y), scene) + 1, top + 4);
  if (scene.table) return draw_move_table(canvas, panel.below(y), *scene.table);
  draw_move_log(canvas, panel.below(y), scene.moves);
}

/// The graph has half of the rows or so, and the table the rest.
void draw_table_and_graph(Canvas& canvas, Rect area, const Scene& scene) {
  const int wanted = std::clamp(area.height / 2 + 1, 4, 14) / 2 * 2 + 1;
  const int graph_rows = !scene.graph            ? 0
                         : area.height >= wanted ? wanted
                         : area.height >= 3      ? 3
                                                 : std::min(area.height, 1);
  const int gap = graph_rows > 1 && area.height > graph_rows + 3 ? 1 : 0;
  draw_move_table(canvas, {area.x, area.y, area.width, area.height - graph_rows - gap},
                  *scene.table);
  if (scene.graph) draw_graph(canvas, area.below(area.bottom() - graph_rows), *scene.graph);
}

/// A panel for reading about a game: from the top of the window, and as wide as is easy to read.
void draw_beside_with_table(Canvas& canvas, const Layout& layout, const Scene& scene) {
  constexpr int widest = 64;
  const int top = std::min(layout.panel.y, layout.board.corner.y + layout.board.pitch.height / 4);
  const Rect panel{layout.panel.x, top,
                   std::clamp(canvas.size().width - layout.panel.x - 1, layout.panel.width, widest),
                   layout.panel.bottom() - top};
  const int x =
      canvas.write({panel.x, top}, text::shorten(scene.title, panel.width), style::strong);
  // The two share a row if they can, which leaves a gap under them.
  const bool has_room = x + 2 + text::width(scene.subtitle) <= panel.right();
  canvas.write(has_room ? Point{x + 2, top} : Point{panel.x, top + 1},
               text::shorten(scene.subtitle, panel.width), style::muted);
  int y = draw_players_briefly(canvas, panel.below(top + 2), scene.players);
  // The table keeps its place unless the status is a long one.
  y = std::max(draw_status(canvas, panel.below(y + 1), scene) + 1,
               y + std::min(panel.height / 3, 7));
  draw_table_and_graph(canvas, panel.below(y), scene);
}

void draw_stacked(Canvas& canvas, const Layout& layout, const Scene& scene) {
  draw_players_above(canvas, layout.header, scene.players);
  if (scene.ending) {
    // The result takes the place of the hand.
    const Rect frame = layout.board.frame();
    const int width = std::max(frame.width, std::min(text::width(scene.ending->result), 30));
    draw_result(canvas, {(canvas.size().width - width) / 2, frame.y - 1, width, 1}, *scene.ending);
    const int y = canvas.write_wrapped(above_status(layout.panel, scene),
                                       text::join(scene.ending->facts, "\n"));
    draw_status(canvas, layout.panel.below(y), scene);
    return;
  }
  const int y = std::max(draw_status(canvas, layout.panel, scene), layout.panel.y + 2);
  const int gap = layout.panel.bottom() - y > 2 ? 1 : 0;
  if (scene.table) return draw_table_and_graph(canvas, layout.panel.below(y + gap), scene);
  draw_move_log(canvas, layout.panel.below(y + gap), scene.moves);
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
  if (names_a_row(scene.message) || names_a_row(scene.detail))
    draw_row_numbers(canvas, layout->board);
  if (layout->beside && scene.is_tall) {
    draw_beside_with_table(canvas, *layout, scene);
  } else if (layout->beside) {
    if (scene.ending) draw_cheers(canvas, layout->board, *scene.ending);
    draw_beside(canvas, layout->panel, scene);
  } else {
    draw_stacked(canvas, *layout, scene);
  }
}

}  // namespace connect4::ui
