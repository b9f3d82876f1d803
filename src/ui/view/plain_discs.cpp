#include "ui/view/plain_discs.hpp"

#include "text/width.hpp"
#include "ui/view/disc_art.hpp"
#include "ui/view/shapes.hpp"

namespace connect4::ui {
namespace {

bool has_room_for_body(Rect box) {
  return box.height >= 3;
}

Style plain_label_style(const Slot& slot, const Look& look) {
  const bool winning = slot.emphasis == Emphasis::Winning;
  if (!look.has_colour()) return {.bold = winning, .reverse = slot.disc == Seat::One || winning};
  if (winning || slot.emphasis == Emphasis::Prize || slot.letter != 0)
    return {Ink::ChipText, Ink::Chip};
  if (slot.emphasis == Emphasis::LastMove) return {Ink::LastMark, ink_of(slot.disc)};
  return {slot.disc == Seat::One ? Ink::MarkOne : Ink::MarkTwo, ink_of(slot.disc)};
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
void draw_uncoloured_body(Canvas& canvas, Rect box, const Slot& slot) {
  const bool ascii = canvas.look().shapes == Shapes::Ascii;
  if (slot.disc == Seat::Two) {
    const bool round = canvas.look().shapes == Shapes::AllBlocks;
    const bool is_last = slot.emphasis == Emphasis::LastMove;
    draw_box(canvas, box,
             ascii     ? U".-.| |'-'"
             : is_last ? U"╔═╗║ ║╚═╝"
             : round   ? U"╭─╮│ │╰─╯"
                       : U"┌─┐│ │└─┘",
             {});
  } else if (ascii) {
    draw_box(canvas, box, U".#.###'#'", {});
  } else {
    draw_circle(canvas, box, Ink::Text, Ink::Paper);
  }
}

/// Whole cells are too coarse for a circle, so in ASCII a disc is a tile with its rim drawn on.
void draw_tile(Canvas& canvas, Rect box, std::optional<Seat> disc) {
  const Rect tile{box.x, box.y + 1, box.width, box.height - 1};
  if (!disc) return canvas.fill(tile, {.ground = Ink::Hole});
  draw_box(canvas, tile, U"/ \\| |\\_/", plain_label_style({disc}, canvas.look()));
}

void draw_plain_label(Canvas& canvas, Rect box, const Slot& slot) {
  const auto [x, y] = centre_of(box);
  const Style style = plain_label_style(slot, canvas.look());
  std::string label = disc_label(slot);
  if (!slot.caption.empty()) {
    label = text::pad(slot.caption.size() == 1 ? " " + slot.caption : slot.caption, 3);
  } else if (slot.emphasis == Emphasis::None && !has_room_for_body(box) && !style.reverse) {
    label = {'(', label[1], ')'};
  } else if (slot.emphasis == Emphasis::LastMove && canvas.look().shapes == Shapes::AllBlocks) {
    // Its body already says whose it is.
    label = has_room_for_body(box) || style.reverse ? " ● " : "(●)";
  }
  canvas.write({x - 1, y}, label, style);
}

/// The dotted outline of a disc that is not there yet.
void draw_phantom(Canvas& canvas, Rect box, char sign, Style style) {
  const auto [x, y] = centre_of(box);
  if (canvas.look().shapes != Shapes::AllBlocks) {
    canvas.write({x - 1, y}, std::string{'<', sign, '>'}, style);
    return;
  }
  if (has_room_for_body(box)) draw_box(canvas, box, U" · · · · ", {});
  if (!has_room_for_body(box)) canvas.write({x - 1, y}, "· ·");
  canvas.put({x, y}, static_cast<char32_t>(sign), style);
}

/// The dot of an empty slot, a sign of what a disc would do there, or all that shows of a dimmed
/// disc: its label.
void draw_vacancy(Canvas& canvas, Rect box, const Slot& slot) {
  const Look& look = canvas.look();
  const bool ascii = look.shapes == Shapes::Ascii;
  const bool is_hole = look.has_colour() && has_room_for_body(box);
  const Ink ground = is_hole ? Ink::Hole : Ink::Board;
  const Style neutral{is_hole ? Ink::Chip : Ink::Numbers, ground, true};
  const auto [x, y] = centre_of(box);
  if (slot.disc) {
    canvas.write({x - 1, y}, disc_label(slot), {ink_of(slot.disc), ground});
  } else if (slot.pointer != 0) {
    draw_phantom(canvas, box, slot.pointer, {Ink::ChipText, Ink::Chip, true});
  } else if (slot.wins_for[0] && slot.wins_for[1]) {
    draw_phantom(canvas, box, '&', neutral);
  } else if (slot.wins_for[0] || slot.wins_for[1]) {
    const Seat seat = slot.wins_for[0] ? Seat::One : Seat::Two;
    draw_phantom(canvas, box, mark_of(seat), {ink_of(seat), ground, true});
  } else if (slot.gives_away) {
    canvas.put({x, y}, U'!', neutral);
  } else if (slot.ghost) {
    canvas.put({x, y}, ascii ? U'v' : U'▼', {ink_of(slot.ghost), ground});
  } else if (!is_hole) {
    canvas.put({x, y}, ascii ? U'.' : U'·', {Ink::Numbers, ground});
  }
}

}  // namespace

void draw_plain_slot(Canvas& canvas, Rect box, const Slot& slot) {
  const std::optional<Seat> body = slot.light == Light::Dimmed ? std::nullopt : slot.disc;
  if (has_room_for_body(box) && canvas.look().has_colour()) {
    draw_tile(canvas, box, body);
  } else if (has_room_for_body(box) && body) {
    draw_uncoloured_body(canvas, box, slot);
  }
  if (body) {
    draw_plain_label(canvas, box, slot);
  } else {
    draw_vacancy(canvas, box, slot);
  }
}

}  // namespace connect4::ui
