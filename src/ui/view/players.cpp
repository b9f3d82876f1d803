#include "ui/view/players.hpp"

#include <algorithm>

#include "text/width.hpp"
#include "ui/view/disc_art.hpp"
#include "ui/view/shapes.hpp"

namespace connect4::ui {
namespace {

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
  draw_chip(canvas, {row.x + 1 + spacing, row.y}, seat);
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

}  // namespace

int draw_players(Canvas& canvas, Rect panel, const PlayerCards& cards) {
  const bool is_roomy = panel.width >= 40 && panel.height >= 26 && canvas.look().has_art();
  const auto is_brief = [](const PlayerCard& card) {
    return card.supply.empty() && card.clock.empty();
  };
  if (!is_roomy && std::ranges::all_of(cards, is_brief))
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

}  // namespace connect4::ui
