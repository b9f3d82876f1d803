// One slot of the board, at any scale, with whatever the terminal can show.
#include <algorithm>
#include <array>
#include <cmath>

#include "text/text.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {

Style cut_out(Ink ink, Ink ground) {
  return ground == Ink::Paper ? Style{.ink = ink, .reverse = true} : Style{ground, ink};
}

char32_t lower_block(int eighths) {
  return eighths == 0 ? U' ' : U'▁' + static_cast<char32_t>(eighths - 1);
}

// A cell is about twice as high as wide, so a column's width is four eighths of a row. Each
// column of the circle is filled between two heights, to the nearest eighth (or half):
//
//    ▗▆▆▆▖     the upper edge is a lower block in the disc's colour
//    █████     the outermost columns end in quarter blocks, which round them off sideways
//    ▝▂▂▂▘     the lower edge is cut out in the colour behind it
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const int step = canvas.look().shapes == Shapes::AllBlocks ? 1 : 4;
  const auto snap = [step](double eighths) {
    return step * static_cast<int>(std::lround(eighths / step));
  };
  const int radius = std::min(2 * box.width, 4 * box.height - 1);
  // Halves are too coarse to leave a gap both above and below.
  const int middle = step == 1 ? box.height * 4 : box.height * 8 - radius;
  for (int x = 0; x < box.width; ++x) {
    // The middle three are level, since one column that stood out would look like a gear's tooth.
    const int away = std::abs(x - box.width / 2);
    const int offset = away == 1 && box.width > 3 ? 0 : 4 * away;
    const bool is_rim = step == 1 && box.width > 3 && (x == 0 || x + 1 == box.width);
    const double reach = std::sqrt(std::max(radius * radius - offset * offset, is_rim ? 16 : 0));
    for (int y = 0; y < box.height; ++y) {
      const int below_top = std::clamp(8 * y + 8 - snap(middle - reach), 0, 8);
      const int below_bottom = std::clamp(8 * y + 8 - snap(middle + reach), 0, 8);
      const Point point{box.x + x, box.y + y};
      if (below_top == below_bottom) continue;
      const bool is_corner = is_rim && below_top - below_bottom <= 4;
      if (below_top < 8) {
        const char32_t corner = x == 0 ? U'▗' : U'▖';
        canvas.put(point, is_corner ? corner : lower_block(below_top), {ink, ground});
      } else if (is_corner && box.height == 2) {
        // Cut out, it would show a seam in a font whose blocks fall short of the cell's top.
        canvas.put(point, x == 0 ? U'▝' : U'▘', {ink, ground});
      } else {
        // With its corners cut out too the row is in one style, which nearly halves its bytes.
        const char32_t corner = x == 0 ? U'▙' : U'▟';
        canvas.put(point, is_corner ? corner : lower_block(below_bottom), cut_out(ink, ground));
      }
    }
  }
}

void draw_dot(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const auto [x, y] = centre_of(box);
  if (box.height > 5)
    return draw_circle(canvas, {x - 2, y - 1, 5, 2 + box.height % 2}, ink, ground);
  canvas.put({x, y - 1}, lower_block(2), {ink, ground});
  canvas.put({x, y}, lower_block(6), cut_out(ink, ground));
}

int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink) {
  static constexpr std::array<std::u32string_view, 3> font = {
      U"█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ▄", U"█ █  █  █▀▀ ▀▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ▄",
      U"▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀  "};
  const auto advance = [](char figure) { return figure == ':' ? 2 : 4; };
  int first = top_right.x + 1;
  for (const char figure : figures) first -= advance(figure);
  int y = top_right.y;
  for (const std::u32string_view row : font) {
    int left = first;
    for (const char figure : figures) {
      const auto place = static_cast<std::size_t>(std::clamp(figure - '0', 0, 10));
      int x = left;
      for (const char32_t block : row.substr(4 * place, 3)) canvas.put({x++, y}, block, {ink});
      left += advance(figure);
    }
    ++y;
  }
  return first;
}

namespace {

/// What a slot looks like in colour, at whatever scale.
struct DiscFace {
  /// What the sign becomes where there is room to draw, or no middle row to write in.
  enum class Art : std::uint8_t { Nothing, Writing, Dot, Core };

  Ink body = Ink::Hole;
  Ink ink = Ink::Hole;
  std::u32string sign;
  Art art = Art::Nothing;
  bool is_hollow = false;  ///< A mark on an empty slot, which must not pass for a disc.
};

using Art = DiscFace::Art;

std::u32string sign_of(char character) {
  return {static_cast<char32_t>(character)};
}

std::u32string star(const Look& look) {
  return look.shapes == Shapes::AllBlocks ? U"★" : U"*";
}

Ink faded_ink_of(Seat seat) {
  return seat == Seat::One ? Ink::FadedOne : Ink::FadedTwo;
}

DiscFace face_of_disc(const Slot& slot, Seat seat, const Look& look) {
  const Ink body = ink_of(seat);
  const Ink glint = ink_on(seat);
  const std::u32string mark = sign_of(mark_of(seat));
  if (slot.light == Light::Flashing) return {Ink::Glow, body, star(look), Art::Dot};
  if (slot.light == Light::Dimmed) {
    return look.has_shades() ? DiscFace{faded_ink_of(seat), Ink::Board, mark}
                             : DiscFace{Ink::Hole, body, mark, Art::Writing};
  }
  if (!slot.caption.empty())
    return {body, glint, {slot.caption.begin(), slot.caption.end()}, Art::Writing};
  if (slot.letter != 0) return {body, glint, sign_of(slot.letter), Art::Writing};
  switch (slot.emphasis) {
    case Emphasis::LastMove: return {body, glint, U"●", Art::Dot};
    case Emphasis::Winning:
    case Emphasis::Prize: return {body, glint, star(look), Art::Core};
    case Emphasis::Leaving: return {body, glint, U"▼", Art::Dot};
    case Emphasis::None: break;
  }
  return {body, seat == Seat::One ? Ink::MarkOne : Ink::MarkTwo, mark};
}

DiscFace face_of_hole(const Slot& slot, const Look& look) {
  const auto hollow = [](Ink ink, std::u32string sign) {
    return DiscFace{Ink::Hole, ink, std::move(sign), Art::Writing, true};
  };
  if (slot.pointer != 0) {
    const bool is_seats = slot.pointer == mark_of(Seat::One) || slot.pointer == mark_of(Seat::Two);
    const Seat seat = slot.pointer == mark_of(Seat::One) ? Seat::One : Seat::Two;
    return hollow(is_seats ? ink_of(seat) : Ink::Chip, sign_of(slot.pointer));
  }
  if (slot.wins_for[0] && slot.wins_for[1]) return hollow(Ink::Chip, star(look));
  if (slot.wins_for[0] || slot.wins_for[1])
    return hollow(ink_of(slot.wins_for[0] ? Seat::One : Seat::Two), star(look));
  if (slot.gives_away) return {Ink::Hole, Ink::Chip, U"!", Art::Writing};
  if (slot.ghost) return {Ink::Hole, ink_of(slot.ghost), U"▼", Art::Dot};
  return {};
}

void write_sign(Canvas& canvas, Rect box, const DiscFace& face, Ink ground) {
  auto [x, y] = centre_of(box);
  x -= static_cast<int>(face.sign.size()) / 2;
  for (const char32_t character : face.sign) canvas.put({x++, y}, character, {face.ink, ground});
}

/// Whole cells would run together down a column, so only a disc with something to say fills its.
void draw_bead(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  if (!slot.disc) return canvas.put(centre_of(box), U'·', {Ink::Board, ground});
  const bool is_lit = slot.light != Light::Dimmed;
  const char32_t bead = canvas.look().theme == model::Theme::ColourBlind
                            ? static_cast<char32_t>(mark_of(*slot.disc))
                        : is_lit ? U'●'
                                 : U'•';
  canvas.put(centre_of(box), bead, {ink_of(slot.disc), ground});
}

void draw_one_row_face(Canvas& canvas, Rect box, const DiscFace& face, Ink ground) {
  const auto [x, y] = centre_of(box);
  canvas.put({x - 1, y}, U'▐', {face.body, ground});
  canvas.put({x + 1, y}, U'▌', {face.body, ground});
  if (face.sign.size() > 1) canvas.fill({x - 1, y, 3, 1}, {.ground = face.body});
  write_sign(canvas, box, face, face.body);
}

/// A hole with its sign in brackets or an outline, which no disc looks like.
void draw_hollow(Canvas& canvas, Rect box, const DiscFace& face, Ink ground) {
  if (box.height > 1) draw_circle(canvas, box, Ink::Hole, ground);
  const auto [x, y] = centre_of(box);
  const Style style{face.ink, Ink::Hole, true};
  if (box.height > 4) {
    canvas.write({x - 2, y - 1}, canvas.look().shapes == Shapes::AllBlocks ? "╭───╮" : "┌───┐",
                 style);
    canvas.write({x - 2, y}, "│   │", style);
    canvas.write({x - 2, y + 1}, canvas.look().shapes == Shapes::AllBlocks ? "╰───╯" : "└───┘",
                 style);
    return canvas.put({x, y}, face.sign[0], style);
  }
  canvas.put({x - 1, y}, U'(', style);
  canvas.put({x, y}, face.sign[0], style);
  canvas.put({x + 1, y}, U')', style);
}

void draw_round_face(Canvas& canvas, Rect box, const DiscFace& face, Ink ground) {
  const Look& look = canvas.look();
  draw_circle(canvas, box, face.body, ground);
  // With no middle row, a caption is the base of a dome.
  if (box.height == 2 && face.sign.size() > 1)
    canvas.fill({box.x, box.y + 1, box.width, 1}, {.ground = face.body});
  if (box.height == 3 || look.shapes != Shapes::AllBlocks)
    return write_sign(canvas, box, face, face.body);
  const bool is_disc = face.body == Ink::DiscOne || face.body == Ink::DiscTwo;
  Ink middle = face.body;
  if (box.height > 3 && is_disc) {
    middle = face.art == Art::Core       ? Ink::Glow
             : face.body == Ink::DiscOne ? Ink::CoreOne
                                         : Ink::CoreTwo;
    const int rim = box.height == 4 ? 1 : 2;
    draw_circle(canvas, {box.x + rim, box.y + 1, box.width - 2 * rim, box.height - 2}, middle,
                face.body);
  }
  const DiscFace sign{face.body, is_disc && middle == Ink::Glow ? face.body : face.ink, face.sign,
                      face.art};
  // At five rows there is a middle row for the sign, and no room yet for a round dot.
  if ((face.art == Art::Dot || face.art == Art::Core) && box.height != 5)
    return draw_dot(canvas, box, sign.ink, middle);
  // A seat's letter is off centre between two rows, and is there only for those who rely on it.
  if (face.art == Art::Writing || box.height % 2 == 1 || look.theme == model::Theme::ColourBlind)
    write_sign(canvas, box, sign, middle);
}

}  // namespace

Ink ink_of(std::optional<Seat> disc) {
  return !disc ? Ink::Hole : disc == Seat::One ? Ink::DiscOne : Ink::DiscTwo;
}

Ink ink_on(Seat seat) {
  return seat == Seat::One ? Ink::Glow : Ink::LastMark;
}

void draw_slot(Canvas& canvas, Rect box, const Slot& slot, Ink ground) {
  const Look& look = canvas.look();
  if (!look.has_art()) return draw_plain_slot(canvas, box, slot);
  const DiscFace face = slot.disc ? face_of_disc(slot, *slot.disc, look) : face_of_hole(slot, look);
  if (face.is_hollow) return draw_hollow(canvas, box, face, ground);
  if (box.height > 1) return draw_round_face(canvas, box, face, ground);
  if (face.art == Art::Nothing) return draw_bead(canvas, box, slot, ground);
  draw_one_row_face(canvas, box, face, ground);
}

void draw_chip(Canvas& canvas, Point point, Seat seat) {
  draw_slot(canvas, {point.x, point.y, 3, 1}, {seat}, Ink::Paper);
}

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
