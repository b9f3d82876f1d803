#include "ui/view/disc_art.hpp"

#include <algorithm>
#include <cmath>

namespace connect4::ui {
namespace {

/// A cell filled with `ink`, on which a block character is cut out in `ground`. The terminal's
/// own background has no colour number to draw with, so that takes reverse video.
Style cut_out(Ink ink, Ink ground) {
  return ground == Ink::Paper ? Style{.ink = ink, .reverse = true} : Style{ground, ink};
}

Style label_style(const Slot& slot, const Look& look) {
  const bool winning = slot.emphasis == Emphasis::Winning;
  if (!look.has_colour()) return {.bold = winning, .reverse = (slot.disc == Seat::One) != winning};
  if (winning || slot.emphasis == Emphasis::Prize || slot.letter != 0)
    return {Ink::ChipText, Ink::Chip};
  if (slot.emphasis == Emphasis::LastMove) return {Ink::LastMark, ink_of(slot.disc)};
  return {slot.disc == Seat::One ? Ink::MarkOne : Ink::MarkTwo, ink_of(slot.disc)};
}

Point centre_of(Rect box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

/// The block that fills the lower part of a cell, in eighths.
char32_t lower_block(int eighths) {
  return eighths == 0 ? U' ' : U'▁' + static_cast<char32_t>(eighths - 1);
}

// A cell is about twice as high as wide, so a column's width is four eighths of a row. Each
// column of the circle is filled between two heights, to the nearest eighth (or half):
//
//    ▗▅▆▅▖     the upper edge is a lower block in the disc's colour
//    █████     the outermost columns end in quarter blocks, which round them off sideways
//    ▝▃▂▃▘     the lower edge is a lower block in the colour behind it
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const int step = canvas.look().shapes == Shapes::AllBlocks ? 1 : 4;
  const auto snap = [step](double eighths) {
    return step * static_cast<int>(std::lround(eighths / step));
  };
  const double radius = box.width / 2.0;
  // Sitting low in a box of even height puts the row of the mark nearer the middle.
  const double middle =
      box.height % 2 == 1 && step == 1 ? box.height * 4 : box.height * 8 - radius * 4;
  for (int x = 0; x < box.width; ++x) {
    const double offset = x + 0.5 - radius;
    const double reach =
        4 * std::sqrt(radius * radius - offset * offset) + (box.width > 3 ? 0 : 0.4);
    const bool is_rim = step == 1 && box.width > 3 && (x == 0 || x + 1 == box.width);
    for (int y = 0; y < box.height; ++y) {
      const int below_top = std::clamp(8 * y + 8 - snap(middle - reach), 0, 8);
      const int below_bottom = std::clamp(8 * y + 8 - snap(middle + reach), 0, 8);
      const Point point{box.x + x, box.y + y};
      if (below_top == below_bottom) continue;
      if (is_rim && below_top - below_bottom <= 4) {
        canvas.put(point, U"▗▖▝▘" [(below_top < 8 ? 0 : 2) + (x == 0 ? 0 : 1)], { ink, ground });
      } else if (below_top < 8) {
        canvas.put(point, lower_block(below_top), {ink, ground});
      } else {
        canvas.put(point, lower_block(below_bottom), cut_out(ink, ground));
      }
    }
  }
}

/// `pieces` holds the left, middle and right characters of the top, middle and bottom rows.
void draw_box(Canvas& canvas, Rect box, std::u32string_view pieces, Style style) {
  const auto third = [](int i, int size) -> std::size_t {
    return i == 0 ? 0 : i + 1 < size ? 1 : 2;
  };
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      canvas.put({box.x + x, box.y + y}, pieces[3 * third(y, box.height) + third(x, box.width)],
                 style);
    }
  }
}

/// Without colour, seat one is solid and seat two an outline.
void draw_uncoloured_body(Canvas& canvas, Rect box, Seat seat) {
  const bool ascii = canvas.look().shapes == Shapes::Ascii;
  if (seat == Seat::Two) {
    const bool round = canvas.look().shapes == Shapes::AllBlocks;
    draw_box(canvas, box, ascii ? U".-.| |'-'" : round ? U"╭─╮│ │╰─╯" : U"┌─┐│ │└─┘", {});
  } else if (ascii) {
    draw_box(canvas, box, U".#.###'#'", {});
  } else {
    draw_circle(canvas, box, Ink::Text, Ink::Paper);
  }
}

/// Whole cells are too coarse for a circle, so in ASCII a disc is a tile with its rim drawn on.
void draw_tile(Canvas& canvas, Rect box, const Slot& slot) {
  const Rect tile{box.x, box.y + 1, box.width, box.height - 1};
  if (!slot.disc) return canvas.fill(tile, {.ground = Ink::Hole});
  draw_box(canvas, tile, U"/ \\| |\\_/", label_style({slot.disc}, canvas.look()));
}

/// Whether the box is too low for anything but a label.
bool is_flat(Rect box, const Look& look) {
  return box.height < (look.has_colour() && look.shapes != Shapes::Ascii ? 2 : 3);
}

void draw_body(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  if (!canvas.look().has_colour()) {
    if (slot.disc) draw_uncoloured_body(canvas, box, *slot.disc);
  } else if (canvas.look().shapes == Shapes::Ascii) {
    draw_tile(canvas, box, slot);
  } else {
    draw_circle(canvas, box, ink_of(slot.disc), ground);
  }
}

void draw_label(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  const Look& look = canvas.look();
  const auto [x, y] = centre_of(box);
  const Style style = label_style(slot, look);
  std::string label = disc_label(slot);
  if (slot.emphasis == Emphasis::None && look.has_colour() && look.shapes != Shapes::Ascii) {
    if (is_flat(box, look)) {
      canvas.put({x - 1, y}, U'▐', {ink_of(slot.disc), ground});
      canvas.put({x + 1, y}, U'▌', {ink_of(slot.disc), ground});
    }
    return canvas.put({x, y}, static_cast<char32_t>(label[1]), style);
  }
  if (slot.emphasis == Emphasis::None && is_flat(box, look) && !style.reverse) {
    label = {'(', label[1], ')'};
  }
  canvas.write({x - 1, y}, label, style);
}

/// The dot of an empty slot, or a sign of what a disc would do there.
void draw_vacancy(Canvas& canvas, Rect box, const Slot& slot) {
  const Look& look = canvas.look();
  const bool ascii = look.shapes == Shapes::Ascii;
  const bool has_body = look.has_colour() && !is_flat(box, look);
  const Ink ground = has_body ? Ink::Hole : Ink::Board;
  const auto [x, y] = centre_of(box);
  if (slot.pointer != 0) {
    canvas.write({x - 1, y}, std::string{'<', slot.pointer, '>'},
                 look.has_colour() ? Style{Ink::ChipText, Ink::Chip, true} : style::strong);
  } else if (slot.wins_for[0] && slot.wins_for[1]) {
    canvas.write({x - 1, y}, "<&>", {Ink::Numbers, ground, true});
  } else if (slot.wins_for[0] || slot.wins_for[1]) {
    const Seat seat = slot.wins_for[0] ? Seat::One : Seat::Two;
    canvas.write({x - 1, y}, std::string{'<', mark_of(seat), '>'}, {ink_of(seat), ground, true});
  } else if (slot.gives_away) {
    canvas.put({x, y}, U'!', {Ink::Numbers, ground, true});
  } else if (slot.ghost) {
    canvas.put({x, y}, ascii ? U'v' : U'▼', {ink_of(slot.ghost), ground});
  } else if (!has_body) {
    const char32_t dot = ascii ? U'.' : look.has_colour() ? U'●' : U'·';
    canvas.put({x, y}, dot, {ascii ? Ink::Numbers : Ink::Hole, ground});
  }
}

}  // namespace

Ink ink_of(std::optional<Seat> disc) {
  return !disc ? Ink::Hole : disc == Seat::One ? Ink::DiscOne : Ink::DiscTwo;
}

void draw_slot(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  if (!is_flat(box, canvas.look())) draw_body(canvas, box, slot, ground);
  if (slot.disc) {
    draw_label(canvas, box, slot, ground);
  } else {
    draw_vacancy(canvas, box, slot);
  }
}

void draw_chip(Canvas& canvas, Point point, Seat seat) {
  draw_label(canvas, {point.x, point.y, 3, 1}, {seat}, Ink::Paper);
}

}  // namespace connect4::ui
