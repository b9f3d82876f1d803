#include "ui/view/disc_art.hpp"

#include "ui/view/plain_discs.hpp"
#include "ui/view/shapes.hpp"

namespace connect4::ui {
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

}  // namespace connect4::ui
