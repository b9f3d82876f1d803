// A circle of any size. It is sampled finely over each cell, and the cell gets the block character
// that parts the samples best. The character and what lies behind it then take a colour each.
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <tuple>

#include "ui/view/board.hpp"

namespace connect4::ui {
namespace {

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

}  // namespace connect4::ui
