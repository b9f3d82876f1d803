#include "ui/view/canvas.hpp"

#include <algorithm>
#include <array>

#include "text/text.hpp"

namespace connect4::ui {
namespace {

/// ASCII for the few signs that the program's own words use.
char32_t ascii_sign(char32_t character) {
  constexpr std::u32string_view signs = U"←→↑↓";
  const std::size_t at = signs.find(character);
  return at == std::u32string_view::npos ? character : U"<>^v"[at];
}

using model::Theme;

/// One colour at each depth: of 256, of 16, of 8, and if it is not the first of those, as 0xRRGGBB.
struct Shade {
  int indexed;
  int sixteen;
  int eight;
  int direct = 0;
};

constexpr Shade terminals_own = {default_colour, default_colour, default_colour};
constexpr Shade black = {16, 0, 0};
constexpr Shade white = {231, 15, 7};

// Text keeps the terminal's own colours and the rest are middle tones, so this theme reads on
// both dark and light backgrounds.
Shade default_shade(Ink ink) {
  switch (ink) {
    case Ink::Text:
    case Ink::Paper: return terminals_own;
    case Ink::Muted: return {244, default_colour, default_colour};
    case Ink::Alert: return {166, 9, 1};
    case Ink::Good: return {35, 2, 2};
    case Ink::Board: return {26, 4, 4, 0x1E50C8};
    case Ink::Hole: return {17, 0, 0, 0x0C1230};
    case Ink::DiscOne:
    case Ink::TextOne: return {196, 9, 1, 0xE83840};
    case Ink::DiscTwo:
    case Ink::TextTwo: return {220, 11, 3, 0xFACC28};
    case Ink::MarkOne: return {52, 0, 0};
    case Ink::MarkTwo: return {94, 0, 0};
    case Ink::GhostOne: return {53, 0, 0, 0x4E1E38};
    case Ink::GhostTwo: return {240, 0, 0, 0x504A34};
    case Ink::Bronze: return {178, 11, 3};
    case Ink::Latest: return {75, 6, 6, 0x6EA8FA};
    case Ink::Warning: return {160, 1, 1};
    case Ink::Glow:
    case Ink::Numbers:
    case Ink::Chip: return white;
    case Ink::LastMark:
    case Ink::ChipText: return black;
  }
  return terminals_own;
}

Shade light_shade(Ink ink) {
  switch (ink) {
    case Ink::Text:
    case Ink::Chip: return black;
    case Ink::Paper:
    case Ink::ChipText: return white;
    case Ink::Hole: return {195, 15, 7, 0xE8F0FC};
    case Ink::Muted: return {241, 8, 0};
    case Ink::Alert: return {160, 1, 1};
    case Ink::Good: return {28, 2, 2};
    case Ink::DiscOne:
    case Ink::TextOne: return {160, 9, 1, 0xD82830};
    case Ink::DiscTwo: return {214, 3, 3, 0xF8B818};
    case Ink::TextTwo: return {136, 3, 3};
    case Ink::GhostOne: return {224, 15, 7, 0xF0C8D0};
    case Ink::GhostTwo: return {229, 15, 7, 0xF4E4B0};
    case Ink::Bronze: return {172, 3, 3};
    default: return default_shade(ink);
  }
}

// Orange and pale blue differ in lightness as well as hue, and neither leans on red or green.
Shade colour_blind_shade(Ink ink) {
  switch (ink) {
    case Ink::Board: return {239, 4, 4};
    case Ink::Hole: return {233, 0, 0};
    case Ink::Good: return {33, 6, 6};
    case Ink::DiscOne:
    case Ink::TextOne: return {202, 5, 5};
    case Ink::DiscTwo:
    case Ink::TextTwo: return {117, 14, 6};
    case Ink::GhostOne: return {52, 0, 0};
    case Ink::GhostTwo: return {24, 0, 0};
    case Ink::Bronze: return {74, 14, 6};
    case Ink::Latest: return {245, 2, 2};
    case Ink::MarkOne:
    case Ink::MarkTwo: return black;
    default: return default_shade(ink);
  }
}

/// The colour of an entry of xterm's palette, from 16 up.
int rgb_of(int index) {
  if (index >= 232) return (8 + 10 * (index - 232)) * 0x010101;
  static constexpr std::array levels = {0, 95, 135, 175, 215, 255};
  const auto cube = static_cast<std::size_t>(index - 16);
  // Direct terminals take small numbers as palette indexes; a trace of green keeps clear of them.
  return (levels[cube / 36] << 16) | (levels[cube / 6 % 6] << 8) | levels[cube % 6] | 0x000100;
}

}  // namespace

Canvas::Canvas(Size size, const Look& look)
    : size_(size), look_(look), glyphs_(static_cast<std::size_t>(size.width) * size.height) {}

void Canvas::put(Point point, char32_t character, Style style) {
  if (!contains(point)) return;
  // Half of a double-width character cannot be shown, so its other half goes too.
  const Point before{point.x - 1, point.y};
  const Point after{point.x + 1, point.y};
  if (at(point).characters[0] == 0) glyphs_[offset(before)].characters = {U' '};
  if (contains(after) && at(after).characters[0] == 0) glyphs_[offset(after)].characters = {U' '};
  glyphs_[offset(point)] = {{character}, style};
}

void Canvas::fill(Rect area, Style style) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) put({x, y}, U' ', style);
  }
}

void Canvas::combine(Point point, char32_t mark) {
  if (!contains(point)) return;
  auto& characters = glyphs_[offset(point)].characters;
  auto* free = std::find(characters.begin(), characters.end() - 1, 0);
  if (free != characters.end() - 1) *free = mark;
}

int Canvas::write(Point point, std::string_view text, Style style) {
  Point last{-1, -1};
  for (const char32_t written : text::decode(text)) {
    char32_t character = text::drawn_as(written);
    if (character == 0 && written != 0) continue;
    if (look_.shapes == Shapes::Ascii) character = ascii_sign(character);
    const int width = text::width(character);
    const Point second{point.x + 1, point.y};
    const bool shown = text::is_showable(character) && (character < 0x80 || look_.unicode_text) &&
                       (width < 2 || (contains(point) && contains(second)));
    if (!shown) {
      for (int i = 0; i < width; ++i) put({point.x + i, point.y}, U'?', style);
    } else if (width == 0) {
      combine(last, character);
    } else {
      put(point, character, style);
      if (width == 2) put(second, 0, style);
      last = point;
    }
    point.x += width;
  }
  return point.x;
}

int Canvas::write_wrapped(Rect area, std::string_view text, Style style) {
  int y = area.y;
  for (const std::string& line : text::wrap(text, area.width)) {
    if (y >= area.bottom()) break;
    write({area.x, y++}, line, style);
  }
  return y;
}

int rows_of(std::string_view words, int width) {
  return static_cast<int>(text::wrap(words, width).size());
}

std::string Canvas::to_text() const {
  std::string result;
  for (int y = 0; y < size_.height; ++y) {
    std::string row;
    for (int x = 0; x < size_.width; ++x) row += text::encode(at({x, y}).characters.data());
    result += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
  }
  return result;
}

Look Look::with(const model::Settings& settings) const {
  Look look = *this;
  look.theme = is_light && settings.theme == Theme::Default ? Theme::Light : settings.theme;
  if (settings.theme == Theme::Monochrome) look.depth = Depth::None;
  if (settings.ascii) {
    look.shapes = Shapes::Ascii;
    look.unicode_text = false;
  }
  return look;
}

int colour_of(Ink ink, const Look& look) {
  if (look.is_light && (ink == Ink::Text || ink == Ink::Paper)) return default_colour;
  const Shade shade = look.theme == Theme::Light         ? light_shade(ink)
                      : look.theme == Theme::ColourBlind ? colour_blind_shade(ink)
                                                         : default_shade(ink);
  switch (look.depth) {
    case Depth::None: return default_colour;
    case Depth::Eight: return shade.eight;
    case Depth::Sixteen: return shade.sixteen;
    case Depth::Indexed: return shade.indexed;
    case Depth::Direct:
      if (shade.direct != 0) return shade.direct;
      return shade.indexed < 0 ? default_colour : rgb_of(shade.indexed);
  }
  return default_colour;
}

}  // namespace connect4::ui
