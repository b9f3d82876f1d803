// One slot of the board, at any scale, with whatever the terminal can show.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <tuple>

#include "text/text.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {
namespace {

// A circle of any size. It is sampled finely over each cell, and the cell gets the block character
// that parts the samples best. The character and what lies behind it then take a colour each.

/// In samples. A cell is about twice as high as it is wide.
constexpr Size cell_samples{8, 16};

struct Block {
  char32_t character;
  Rect inked;
};

/// With the colours swapped, these also give the upper and the right parts of a cell.
std::vector<Block> blocks_for(Shapes shapes) {
  std::vector<Block> blocks = {{U'▄', {0, 8, 8, 8}}, {U'▌', {0, 0, 4, 16}}, {U'▐', {4, 0, 4, 16}}};
  if (shapes != Shapes::AllBlocks) return blocks;
  for (const int eighths : {1, 2, 3, 5, 6, 7}) {
    blocks.push_back({lower_block(eighths), {0, 16 - 2 * eighths, 8, 2 * eighths}});
    blocks.push_back({static_cast<char32_t>(U'▐' - eighths), {0, 0, eighths, 16}});
  }
  blocks.insert(
      blocks.end(),
      {{U'▘', {0, 0, 4, 8}}, {U'▝', {4, 0, 4, 8}}, {U'▖', {0, 8, 4, 8}}, {U'▗', {4, 8, 4, 8}}});
  return blocks;
}

/// Some of a cell's samples.
struct Part {
  int count = 0;
  int inside = 0;    ///< The circle.
  double light = 0;  ///< Summed over those inside: 1 at the top left, -1 at the bottom right.

  bool is_inside() const { return 2 * inside > count; }
  double cover() const { return static_cast<double>(inside) / count; }
  /// The samples that one flat colour gets wrong. Of equals, the more uniform part is better.
  double error() const { return std::min(inside, count - inside) + inside * (1 - cover()) / 100; }
};

struct Patch {
  char32_t character;
  Part front;
  Part back;

  /// Of equals, the one that is cut out has the colours of the cells within, which saves bytes.
  double error() const { return front.error() + back.error() + (back.is_inside() ? 0 : 1e-6); }
};

Patch sample(Size box, Point at, const Block& block) {
  const double radius =
      std::min(0.43 * box.height * cell_samples.height + (box.height == 2 ? 1 : 0),
               0.52 * box.width * cell_samples.width);
  Patch patch{block.character};
  for (int y = 0; y < cell_samples.height; ++y) {
    for (int x = 0; x < cell_samples.width; ++x) {
      const double across = ((at.x - box.width / 2.0) * cell_samples.width + x + 0.5) / radius;
      const double down = ((at.y - box.height / 2.0) * cell_samples.height + y + 0.5) / radius;
      Part& part = block.inked.contains({x, y}) ? patch.front : patch.back;
      ++part.count;
      if (across * across + down * down >= 1) continue;
      ++part.inside;
      part.light -= (across + down) / std::numbers::sqrt2;
    }
  }
  return patch;
}

/// Row by row. Each size is worked out once, since every frame has dozens of circles.
const std::vector<Patch>& patches_for(Size box, Shapes shapes) {
  thread_local std::map<std::tuple<int, int, Shapes>, std::vector<Patch>> known;
  std::vector<Patch>& patches = known[{box.width, box.height, shapes}];
  for (int at = static_cast<int>(patches.size()); at < box.width * box.height; ++at) {
    std::vector<Patch> tries;
    for (const Block& block : blocks_for(shapes))
      tries.push_back(sample(box, {at % box.width, at / box.width}, block));
    patches.push_back(std::ranges::min(tries, {}, &Patch::error));
  }
  return patches;
}

int mixed(int from, int to, double share) {
  int colour = 0;
  for (const int shift : {0, 8, 16}) {
    const double channel = std::lerp((from >> shift) & 255, (to >> shift) & 255, share);
    colour |= static_cast<int>(std::lround(channel)) << shift;
  }
  return colour;
}

/// In direct colour. Nothing is blended with the terminal's own background, which is not known.
std::optional<int> blend(const Part& part, Ink ink, Ink ground, const Look& look) {
  const int behind = colour_of(ground, look);
  if (behind == default_colour && !part.is_inside()) return std::nullopt;
  // Only a real disc catches the light, and not a hole or a ghost.
  const bool is_disc = ink == Ink::DiscOne || ink == Ink::DiscTwo;
  const double light = is_disc ? part.light / std::max(part.inside, 1) : 0;
  const int lit = mixed(colour_of(ink, look), light > 0 ? 0xFFFFFF : 0, std::abs(light) / 4);
  // A faint blend over so much as half a cell would be a smudge, and not an edge.
  const double cover = std::clamp(std::lerp(-0.3, 1.3, part.cover()), 0.0, 1.0);
  return behind == default_colour ? lit : mixed(behind, lit, cover);
}

// One slot of the board, at any scale, with whatever the terminal can show.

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

Style cut_out(Ink ink, Ink ground) {
  return ground == Ink::Paper ? Style{.ink = ink, .reverse = true} : Style{ground, ink};
}

char32_t lower_block(int eighths) {
  return eighths == 0 ? U' ' : U'▁' + static_cast<char32_t>(eighths - 1);
}

void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground) {
  const Look& look = canvas.look();
  for (int at = 0; const Patch& patch : patches_for({box.width, box.height}, look.shapes)) {
    const Point point{box.x + at % box.width, box.y + at / box.width};
    ++at;
    Style style = patch.back.is_inside() ? cut_out(ink, ground) : Style{ink, ground};
    bool is_flat = patch.front.is_inside() == patch.back.is_inside();
    // A bare corner is the same whatever fills the slot, and so is not sent again.
    if (is_flat && !patch.back.is_inside())
      style.ink = ground == Ink::Paper ? Ink::Text : Ink::Hole;
    if (look.depth == Depth::Direct && box.height > 2) {
      const std::optional<int> front = blend(patch.front, ink, ground, look);
      const std::optional<int> back = blend(patch.back, ink, ground, look);
      style.reverse = !front && back;
      style.blended_ink = style.reverse ? back : front;
      style.blended_ground = style.reverse ? std::nullopt : back;
      is_flat = front == back;
    }
    canvas.put(point, is_flat ? U' ' : patch.character, style);
  }
}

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
