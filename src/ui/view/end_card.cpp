#include "ui/view/end_card.hpp"

#include <algorithm>

#include "text/width.hpp"
#include "text/words.hpp"
#include "ui/view/disc_art.hpp"
#include "ui/view/trophy.hpp"

namespace connect4::ui {
namespace {

struct CardRow {
  std::string key;
  std::string words;
};

/// The keys go first when there is no room, since the footer has them too.
std::vector<CardRow> card_rows(const EndCard& card, Size room) {
  std::vector<CardRow> rows;
  for (const std::string& line : text::wrap(text::join(card.facts, "\n"), room.width))
    rows.push_back({"", line});
  // The gap comes after the padding, and a few of the moves beneath.
  const bool has_gap = std::ssize(rows) + std::ssize(card.keys) + 7 <= room.height;
  if (has_gap && !card.keys.empty()) rows.emplace_back();
  for (const Prompt& prompt : card.keys) {
    const int width = text::width(card.keys.front().keys);
    rows.push_back(
        {text::pad(prompt.keys, width), text::shorten("  " + prompt.label, room.width - width)});
  }
  rows.resize(std::min(rows.size(), static_cast<std::size_t>(std::max(room.height, 0))));
  return rows;
}

void draw_card_row(Canvas& canvas, Point start, const CardRow& row, Style style) {
  start.x = canvas.write(start, row.key, {style.ink, style.ground, true});
  canvas.write(start, row.words, style);
}

/// A long name is cut, and not the word that follows it.
std::string band_words(const EndCard& card, int width) {
  if (card.is_match_won) return text::shorten(card.result, width);
  const std::size_t last_word = std::min(card.result.rfind(' '), card.result.size());
  const std::string end = card.result.substr(last_word);
  return text::shorten(card.result.substr(0, last_word), width - text::width(end)) + end;
}

/// From both ends of a row, as far as its words allow.
void draw_stars(Canvas& canvas, Rect row, int taken, Style style) {
  const char* star = canvas.look().shapes == Shapes::AllBlocks ? "★" : "*";
  for (int inset = 1; 2 * (inset + 2) + taken <= row.width; inset += 2) {
    canvas.write({row.x + inset, row.y}, star, style);
    canvas.write({row.right() - 1 - inset, row.y}, star, style);
  }
}

}  // namespace

void draw_result(Canvas& canvas, Rect band, const EndCard& card) {
  const Style style = !canvas.look().has_colour() ? Style{.bold = true, .reverse = true}
                      : card.winner ? Style{ink_on(*card.winner), ink_of(card.winner), true}
                                    : Style{Ink::ChipText, Ink::Chip, true};
  canvas.fill(band, style);
  const std::string words = band_words(card, band.width);
  if (card.is_match_won)
    draw_stars(canvas, {band.x, band.y + band.height / 2, band.width, 1}, text::width(words),
               style);
  canvas.write({band.x + (band.width - text::width(words)) / 2, band.y + band.height / 2}, words,
               style);
}

int draw_facts(Canvas& canvas, Rect area, const EndCard& card) {
  int y = area.y;
  for (CardRow& row : card_rows(card, {area.width, area.height})) {
    row.key = std::string(text::trim(row.key));
    const int x = area.x + (area.width - text::width(row.key + row.words)) / 2;
    draw_card_row(canvas, {x, y++}, row, style::plain);
  }
  return y;
}

int draw_end_card(Canvas& canvas, Rect area, const EndCard& card) {
  constexpr Style on_card{Ink::Numbers, Ink::Board};
  const int indent = area.width >= 40 ? 2 : 1;
  // The facts matter more than the cup. The keys do not, since the footer has them.
  const auto facts = text::wrap(text::join(card.facts, "\n"), area.width - 2 * indent);
  if (card.has_cup && small_cup.height + 1 + std::ssize(facts) <= area.height) {
    draw_cup(canvas, {area.x + (area.width - small_cup.width) / 2, area.y}, 1);
    area = {area.x, area.y + small_cup.height, area.width, area.height - small_cup.height};
  }
  const int band = area.height >= 18 ? 3 : 1;
  draw_result(canvas, {area.x, area.y, area.width, band}, card);
  const std::vector<CardRow> rows = card_rows(card, {area.width - 2 * indent, area.height - band});
  const int count = static_cast<int>(rows.size());
  const int padding = band + count + 2 <= area.height && canvas.look().has_colour() ? 1 : 0;
  const Rect body{area.x, area.y + band, area.width, count + 2 * padding};
  canvas.fill(body, on_card);
  int y = body.y + padding;
  for (const CardRow& row : rows) draw_card_row(canvas, {body.x + indent, y++}, row, on_card);
  return body.bottom();
}

}  // namespace connect4::ui
