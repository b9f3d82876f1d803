// What stands beside a board: the players, the moves and the graph.
#include <algorithm>
#include <cmath>

#include "text/text.hpp"
#include "ui/view/board.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {
namespace {

char32_t sign_for(Seat seat, const Look& look) {
  return look.shows_letters() ? static_cast<char32_t>(mark_of(seat)) : U'●';
}

/// Keeps a last digit, which may be all that tells "Player 1" from "Player 2".
std::string shortened_name(const std::string& name, int columns) {
  const bool is_numbered =
      name.size() > 2 && name[name.size() - 2] == ' ' && name.back() >= '0' && name.back() <= '9';
  if (!is_numbered || text::width(name) <= columns) return text::shorten(name, columns);
  return text::shorten(name, columns - 1) + name.back();
}

/// One row: the turn's pointer, the seat's chip, the name, and the figures after it.
void draw_player(Canvas& canvas, Rect row, Seat seat, const PlayerCard& card,
                 const std::string& figures, int spacing) {
  const Style style = card.to_move ? style::strong : style::plain;
  if (card.to_move) canvas.write({row.x, row.y}, ">", style);
  draw_slot(canvas, {row.x + 1 + spacing, row.y, 3, 1}, {seat}, Ink::Paper);
  const int name_x = row.x + 4 + 2 * spacing;
  const int figures_x = row.right() - text::width(figures);
  const int room = figures_x - name_x - (figures.empty() ? 0 : 2 - spacing);
  const std::string name = room < 3 ? "" : shortened_name(card.name, room);
  const int name_end = canvas.write(
      {name_x, row.y}, spacing > 0 || figures.empty() || name.empty() ? name : name + ": ", style);
  canvas.write({spacing > 0 ? figures_x : name_end, row.y}, figures, style);
}

/// At the right end of the row; returns what is left of that. The last seconds are on red, or in
/// reverse where there is no colour.
Rect draw_clock(Canvas& canvas, Rect row, const PlayerCard& card) {
  if (card.clock.empty()) return row;
  const int x = row.right() - text::width(card.clock);
  if (card.is_short_of_time) {
    canvas.write({x - 1, row.y}, " " + card.clock + " ",
                 canvas.look().has_colour() ? Style{Ink::Glow, Ink::Warning} : style::selected);
  } else {
    canvas.write({x, row.y}, card.clock, card.to_move ? style::strong : style::muted);
  }
  return {row.x, row.y, x - 2 - row.x, 1};
}

const std::string& supply_within(const PlayerCard& card, int columns) {
  return text::width(card.supply) <= columns ? card.supply : card.short_supply;
}

void draw_in_two_rows(Canvas& canvas, Rect area, Seat seat, const PlayerCard& card) {
  const int width = std::min(area.width, 28);
  draw_player(canvas, {area.x, area.y, width, 1}, seat, card, card.score, 1);
  const Rect row =
      draw_clock(canvas, {area.x, area.y + 1, card.clock.empty() ? area.width : width, 1}, card);
  const std::string& supply = supply_within(card, row.width);
  const int indent = std::clamp(row.width - text::width(supply), 0, 6);
  canvas.write({row.x + indent, row.y}, supply, style::muted);
}

/// A whole disc, and in large figures the clock if there is one, or else the score.
void draw_in_three_rows(Canvas& canvas, Rect area, Seat seat, const PlayerCard& card) {
  const Style style = card.to_move ? style::strong : style::plain;
  if (card.to_move) canvas.write({area.x, area.y + 1}, ">", style);
  draw_slot(canvas, {area.x + 2, area.y, 5, 3}, {seat}, Ink::Paper);
  const bool is_timed = !card.clock.empty();
  const Ink ink = card.is_short_of_time       ? Ink::Alert
                  : is_timed && !card.to_move ? Ink::Muted
                                              : Ink::Text;
  const int x = area.x + 9;
  const int room =
      draw_large_figures(canvas, {area.right(), area.y}, is_timed ? card.clock : card.score, ink) -
      x - 1;
  const std::string score = is_timed ? ": " + card.score : "";
  canvas.write({x, area.y + 1}, shortened_name(card.name, room - text::width(score)) + score,
               style);
  canvas.write_wrapped({x, area.y + 2, room, 2}, card.supply, style::muted);
}

/// The supply has what the others leave, and may push the score out if that keeps it in words.
void draw_in_one_row(Canvas& canvas, Rect whole, Seat seat, const PlayerCard& card) {
  Rect row = draw_clock(canvas, whole, card);
  const int after_name = row.width - text::width(card.name) - 6;
  const int after_score = after_name - text::width(card.score) - 2;
  const std::string& supply =
      supply_within(card, card.short_supply.empty() ? after_score : after_name);
  row.width -= text::width(supply);
  canvas.write({row.right(), row.y}, supply, style::muted);
  if (!supply.empty()) row.width -= 2;
  const bool keeps_score = card.short_supply.empty() || text::width(supply) <= after_score;
  draw_player(canvas, row, seat, card, keeps_score ? card.score : "", 0);
}

/// ">12 x4 blunder" and a gap.
constexpr int entry_width = 15;

void draw_entry(Canvas& canvas, Rect box, const MoveTable::Entry& entry, int digits,
                bool is_shown) {
  const std::string number = std::to_string(entry.number);
  const std::string lead = (is_shown ? ">" : " ") + text::pad("", digits - text::width(number));
  int x =
      canvas.write({box.x, box.y}, lead + number + ".", is_shown ? style::selected : style::muted);
  x = canvas.write({x + 1, box.y}, entry.move, {.ink = text_ink_of(entry.seat), .bold = true});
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

constexpr int full_height = 3;
/// A short name and a gap.
constexpr int label_width = 9;

/// The moves spread over a width, from the even start at the left to the last at the right.
class Plot {
 public:
  Plot(const Graph& graph, int width)
      : graph_(graph), count_(static_cast<int>(graph.chances.size())), width_(width) {}

  int width() const { return width_; }
  int count() const { return count_; }
  int x_of(int number) const { return (2 * number * (width_ - 1) + count_) / (2 * count_); }
  /// Seat one's lead, from -1 to 1, on the straight line between the two nearest moves.
  double lead(int x) const {
    const int next = std::min(count_, x * count_ / std::max(1, width_ - 1) + 1);
    const int span = std::max(1, x_of(next) - x_of(next - 1));
    const double part = std::clamp(static_cast<double>(x - x_of(next - 1)) / span, 0.0, 1.0);
    return std::lerp(after(next - 1), after(next), part) / 50 - 1;
  }

 private:
  double after(int number) const { return number == 0 ? 50 : graph_.chances[number - 1]; }

  const Graph& graph_;
  int count_;
  int width_;
};

void draw_marks(Canvas& canvas, Rect area, const Graph& graph) {
  const Plot plot(graph, std::min(area.width, static_cast<int>(graph.chances.size()) + 1));
  for (int x = 0; x < plot.width(); ++x) {
    const Seat leader = plot.lead(x) > 0 ? Seat::One : Seat::Two;
    const bool is_even = std::abs(plot.lead(x)) < 0.2;
    canvas.put({area.x + x, area.y}, is_even ? U'-' : sign_for(leader, canvas.look()),
               {.ink = is_even ? Ink::Muted : text_ink_of(leader),
                .reverse = graph.shown > 0 && x == plot.x_of(graph.shown)});
  }
}

/// One column of the area between the middle and the curve, to the nearest eighth of a row.
void draw_filled(Canvas& canvas, Rect column, double lead) {
  const int reach = column.height / 2;
  const int eighths = std::max(1, static_cast<int>(std::lround(std::abs(lead) * reach * 8)));
  for (int row = 0; 8 * row < eighths; ++row) {
    const int part = std::min(8, eighths - 8 * row);
    if (lead >= 0) {
      canvas.put({column.x, column.y + reach - 1 - row}, lower_block(part),
                 {.ink = ink_of(Seat::One)});
    } else {
      canvas.put({column.x, column.y + reach + row}, lower_block(8 - part),
                 cut_out(ink_of(Seat::Two), Ink::Paper));
    }
  }
}

/// Without eighths, the curve alone, in signs that stand low, midway and high in their row.
void draw_traced(Canvas& canvas, Rect column, double lead) {
  const int thirds =
      std::min(3 * column.height - 1, static_cast<int>((lead + 1) / 2 * 3 * column.height));
  canvas.put({column.x, column.y + column.height / 2 - 1}, U'_', style::muted);
  canvas.put({column.x, column.bottom() - 1 - thirds / 3}, U".-'" [thirds % 3],
             { .ink = text_ink_of(lead >= 0 ? Seat::One : Seat::Two), .bold = true });
}

/// Every tenth move, and the pointer with its own number, which the others make way for.
void draw_numbers(Canvas& canvas, Point start, const Plot& plot, int shown) {
  canvas.write({start.x - label_width, start.y}, "move", style::muted);
  const std::string pointer = shown > 0 ? std::to_string(shown) : "";
  const int at = plot.x_of(shown);
  const bool flips = at + text::width(pointer) >= plot.width();
  const int from = flips ? at - text::width(pointer) : at;
  int free_from = 0;
  for (int number = 1; number <= plot.count(); number += number == 1 ? 9 : 10) {
    const int x = plot.x_of(number);
    const int end = x + text::width(std::to_string(number));
    const bool clashes = shown > 0 && end >= from && x <= from + text::width(pointer) + 1;
    if (x < free_from || end > plot.width() || clashes) continue;
    canvas.write({start.x + x, start.y}, std::to_string(number), style::muted);
    free_from = end + 1;
  }
  if (shown > 0)
    canvas.write({start.x + from, start.y}, flips ? pointer + "^" : "^" + pointer, style::strong);
}

}  // namespace

int draw_players(Canvas& canvas, Rect panel, const PlayerCards& cards) {
  const bool is_roomy = panel.width >= 40 && panel.height >= 26 && canvas.look().has_art();
  const auto is_brief = [](const PlayerCard& card) { return (card.supply + card.clock).empty(); };
  if (!is_roomy && is_brief(cards[0]) && is_brief(cards[1]))
    return draw_players_briefly(canvas, panel, cards);
  for (const Seat seat : model::seats) {
    (is_roomy ? draw_in_three_rows : draw_in_two_rows)(canvas, panel, seat, cards[index(seat)]);
    panel.y += is_roomy ? 4 : 2;
  }
  return panel.y;
}

int draw_players_briefly(Canvas& canvas, Rect panel, const PlayerCards& cards) {
  for (const Seat seat : model::seats) {
    const PlayerCard& card = cards[index(seat)];
    const Rect row{panel.x, panel.y++, std::min(panel.width, 28), 1};
    const std::string& supply = supply_within(card, row.width - text::width(card.name) - 8);
    const bool has_supply = card.score.empty() && !card.short_supply.empty();
    draw_player(canvas, row, seat, card, has_supply ? supply : card.score, 1);
  }
  return panel.y;
}

void draw_players_above(Canvas& canvas, Rect header, const PlayerCards& cards) {
  const int half = header.width / 2;
  for (const Seat seat : model::seats) {
    const PlayerCard& card = cards[index(seat)];
    const int place = seat == Seat::One ? 0 : 1;
    if (header.height > 1) {
      draw_in_one_row(canvas, {header.x, header.y + place, header.width, 1}, seat, card);
      continue;
    }
    const bool is_timed = !card.clock.empty();
    const Rect row{header.x + place * half, header.y, half - (is_timed ? 1 : 0), 1};
    // Half a row has room for figures, but not for words.
    const bool has_figures = !card.short_supply.empty() && text::width(card.short_supply) <= 5;
    const Rect rest = draw_clock(canvas, row, card);
    draw_player(canvas, {row.x, row.y, rest.width + (is_timed ? 1 : 0), 1}, seat, card,
                has_figures ? card.short_supply
                : is_timed  ? ""
                            : card.score,
                0);
  }
}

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
    canvas.put({x, start.y}, sign_for(seat, canvas.look()), {text_ink_of(seat)});
    canvas.write({x + 2, start.y}, move);
  }
}

void draw_graph(Canvas& canvas, Rect area, const Graph& graph) {
  if (graph.chances.empty() || area.height < 1) return;
  if (area.height < full_height) return draw_marks(canvas, area, graph);
  const Rect field{area.x + label_width, area.y, area.width - label_width,
                   (area.height - 1) / 2 * 2};
  const Plot plot(graph, field.width);
  const auto draw_column = canvas.look().shapes == Shapes::AllBlocks ? draw_filled : draw_traced;
  for (int x = 0; x < plot.width(); ++x)
    draw_column(canvas, {field.x + x, field.y, 1, field.height}, plot.lead(x));
  for (const Seat seat : model::seats) {
    canvas.write({area.x, seat == Seat::One ? field.y : field.bottom() - 1},
                 shortened_name(graph.names[index(seat)], label_width - 1), {text_ink_of(seat)});
  }
  draw_numbers(canvas, {field.x, field.bottom()}, plot, graph.shown);
}

}  // namespace connect4::ui
