// One slot of the board, at any scale, with whatever the terminal can show.
#include <algorithm>

#include "text/text.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {
namespace {

/// What a slot looks like in colour, at whatever scale.
struct DiscFace {
  Ink body = Ink::Hole;
  Ink ink = Ink::Hole;
  std::u32string sign;
  std::optional<Ink> tile;   ///< What lights up the board behind it, where there is room.
  std::optional<Ink> badge;  ///< What is behind the sign, if not the body.
};

Point centre_of(Rect box) {
  return {box.x + box.width / 2, box.y + box.height / 2};
}

std::u32string sign_of(char character) {
  return {static_cast<char32_t>(character)};
}

std::u32string star(const Look& look) {
  return look.shapes == Shapes::AllBlocks ? U"★" : U"*";
}

/// One of a single row has no room for a tile, and so says the same with a sign.
DiscFace face_of_disc(const Slot& slot, bool is_round, const Look& look) {
  DiscFace face{ink_of(slot.disc), ink_on(*slot.disc)};
  if (slot.light == Light::Flashing) return {Ink::Glow, face.body, star(look), face.body};
  if (is_round && look.shows_letters()) face.sign = sign_of(mark_of(*slot.disc));
  switch (slot.light == Light::Dimmed ? Emphasis::None : slot.emphasis) {
    case Emphasis::LastMove:
      face.tile = Ink::Latest;
      if (!is_round) face.sign = U"●";
      break;
    case Emphasis::Winning:
      face.tile = Ink::Glow;
      if (!is_round) face.sign = star(look);
      break;
    case Emphasis::Prize: face.sign = star(look); break;
    case Emphasis::Leaving: face.sign = U"▼"; break;
    case Emphasis::None: break;
  }
  if (slot.letter != 0) face.sign = sign_of(slot.letter);
  if (!slot.caption.empty()) face.sign = text::decode(slot.caption);
  return face;
}

DiscFace face_of_hole(const Slot& slot, bool is_round, const Look& look) {
  const auto ghost = [&](Seat seat, std::u32string sign) {
    return DiscFace{seat == Seat::One ? Ink::GhostOne : Ink::GhostTwo, text_ink_of(seat),
                    std::move(sign)};
  };
  for (const Seat seat : model::seats) {
    if (slot.pointer != mark_of(seat)) continue;
    return ghost(seat, look.shows_letters() ? sign_of(slot.pointer) : U"()");
  }
  if (slot.pointer != 0 && slot.ghost) {
    return {ghost(*slot.ghost, {}).body, ink_on(*slot.ghost), U" " + sign_of(slot.pointer),
            std::nullopt, ink_of(slot.ghost)};
  }
  if (slot.pointer != 0) return {Ink::Hole, Ink::Chip, sign_of(slot.pointer)};
  const auto [one, two] = slot.wins_for;
  if (one && two) return {Ink::Hole, Ink::Chip, star(look)};
  if (one || two) return {Ink::Hole, text_ink_of(one ? Seat::One : Seat::Two), star(look)};
  if (slot.gives_away) return {Ink::Hole, Ink::Chip, U"!"};
  if (slot.ghost) return ghost(*slot.ghost, is_round && look.has_shades() ? U"" : U"▼");
  return {};
}

/// Where the middle falls between two cells, a sign of one goes to the left, as the numbers do.
void write_sign(Canvas& canvas, Rect box, const DiscFace& face) {
  Point point{box.x + (box.width - static_cast<int>(face.sign.size())) / 2, centre_of(box).y};
  for (const char32_t character : face.sign) {
    canvas.put(point, character, {face.ink, face.badge.value_or(face.body), true});
    ++point.x;
  }
}

/// Whole cells would run together down a column, so only a disc with something to say fills its.
void draw_bead(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  if (!slot.disc) return canvas.put(centre_of(box), U'·', {Ink::Board, ground});
  const char32_t bead = canvas.look().shows_letters() ? static_cast<char32_t>(mark_of(*slot.disc))
                        : slot.light == Light::Dimmed ? U'•'
                                                      : U'●';
  canvas.put(centre_of(box), bead, {text_ink_of(*slot.disc), ground});
}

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
    draw_phantom(canvas, box, slot.pointer,
                 slot.ghost ? Style{ink_of(slot.ghost), ground, true}
                            : Style{Ink::ChipText, Ink::Chip, true});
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

/// For a terminal that lacks colour or block characters. In ASCII every mark is spelt out.
void draw_plain_slot(Canvas& canvas, Rect box, const Slot& slot) {
  const std::optional<Seat> body = slot.light == Light::Dimmed ? std::nullopt : slot.disc;
  if (has_room_for_body(box) && canvas.look().has_colour()) {
    draw_tile(canvas, box, body);
  } else if (has_room_for_body(box) && body) {
    draw_uncoloured_body(canvas, box, slot);
  }
  body ? draw_plain_label(canvas, box, slot) : draw_vacancy(canvas, box, slot);
}

}  // namespace

Ink ink_of(std::optional<Seat> disc) {
  return !disc ? Ink::Hole : disc == Seat::One ? Ink::DiscOne : Ink::DiscTwo;
}

Ink text_ink_of(Seat seat) {
  return seat == Seat::One ? Ink::TextOne : Ink::TextTwo;
}

Ink ink_on(Seat seat) {
  return seat == Seat::One ? Ink::Glow : Ink::LastMark;
}

void draw_slot(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  const Look& look = canvas.look();
  if (!look.has_art()) return draw_plain_slot(canvas, box, slot);
  const bool is_round = box.height > 1;
  const DiscFace face = (slot.disc ? face_of_disc : face_of_hole)(slot, is_round, look);
  if (is_round) {
    // A circle needs no gap beside it, and so has the whole pitch.
    box.width = std::max(box.width, 2 * box.height);
    draw_circle(canvas, box, face.body, face.tile.value_or(ground));
  } else if (face.sign.empty()) {
    return draw_bead(canvas, box, slot, ground);
  } else {
    canvas.write({box.x, box.y}, "▐ ▌", {face.body, ground});
  }
  write_sign(canvas, box, face);
}

}  // namespace connect4::ui
