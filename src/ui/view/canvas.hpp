// A grid of styled cells: what a screen draws on, and what the terminal paints.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/rules.hpp"
#include "model/settings.hpp"

namespace connect4::ui {

// Places on the screen, in character cells from the top left.

struct Point {
  int x = 0;
  int y = 0;

  friend bool operator==(Point, Point) = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  /// The part from that row down.
  Rect below(int top) const { return {x, top, width, bottom() - top}; }
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  friend bool operator==(Rect, Rect) = default;
};

// Screens draw in inks, which say what a thing is. A theme says what colour that is.

enum class Ink : std::uint8_t {
  Text,
  Paper,
  Muted,
  Alert,
  Good,
  Board,
  Hole,
  Numbers,
  DiscOne,
  DiscTwo,
  MarkOne,
  MarkTwo,
  TextOne,  ///< A seat's colour in thin strokes, which need more contrast than a disc.
  TextTwo,
  GhostOne,
  GhostTwo,
  Bronze,
  Latest,  ///< The board behind the last move.
  LastMark,
  Glow,
  Warning,  ///< The ground of what must not be missed.
  Chip,
  ChipText,
};

enum class Depth : std::uint8_t { None, Eight, Sixteen, Indexed, Direct };

/// The shapes that can be trusted to exist and to be one cell wide.
enum class Shapes : std::uint8_t { Ascii, HalfBlocks, AllBlocks };

/// What a terminal can show, or what is used of that.
struct Look {
  Depth depth = Depth::Indexed;
  Shapes shapes = Shapes::AllBlocks;
  bool unicode_text = true;
  model::Theme theme = model::Theme::Default;
  bool is_light = false;  ///< The terminal's own background is known to be light.

  bool has_colour() const { return depth != Depth::None; }
  /// Whether marks can be drawn as part of a disc, and need not be spelt out.
  bool has_art() const { return has_colour() && shapes != Shapes::Ascii; }
  bool shows_letters() const { return !has_art() || theme == model::Theme::ColourBlind; }
  /// Whether there are colours enough for a darker and a lighter one of each.
  bool has_shades() const { return depth == Depth::Indexed || depth == Depth::Direct; }
  /// This look, held back as the settings ask.
  Look with(const model::Settings& settings) const;

  friend bool operator==(const Look&, const Look&) = default;
};

/// Stands for the terminal's own text or background colour.
inline constexpr int default_colour = -1;

/// A palette index, or 0xRRGGBB at direct depth, or default_colour.
int colour_of(Ink ink, const Look& look);

struct Style {
  Ink ink = Ink::Text;
  Ink ground = Ink::Paper;
  bool bold = false;
  bool reverse = false;
  // In direct colour, 0xRRGGBB in place of the inks' own.
  std::optional<int> blended_ink;
  std::optional<int> blended_ground;

  friend bool operator==(Style, Style) = default;
};

namespace style {
inline constexpr Style plain{};
inline constexpr Style strong{.bold = true};
inline constexpr Style muted{.ink = Ink::Muted};
inline constexpr Style alert{.ink = Ink::Alert, .bold = true};
inline constexpr Style good{.ink = Ink::Good, .bold = true};
inline constexpr Style selected{.reverse = true};
}  // namespace style

/// Bold words on a band of colour, or in reverse where there is none.
inline Style band_style(const Look& look, Ink ink, Ink ground) {
  return look.has_colour() ? Style{ink, ground, true} : Style{.bold = true, .reverse = true};
}

/// How many rows the words take when they are wrapped.
int rows_of(std::string_view words, int width);

struct Glyph {
  /// A character and its combining marks, ended by 0. All 0 behind a double-width character.
  std::array<char32_t, 5> characters{U' '};
  Style style;

  friend bool operator==(const Glyph&, const Glyph&) = default;
};

/// Drawing outside the canvas does nothing.
class Canvas {
 public:
  Canvas(Size size, const Look& look);

  Size size() const { return size_; }
  const Look& look() const { return look_; }
  const Glyph& at(Point point) const { return glyphs_[offset(point)]; }

  /// Sets one cell to a single-width character of the program's own.
  void put(Point point, char32_t character, Style style);
  void fill(Rect area, Style style);
  /// Writes anyone's text, with '?' for what cannot be shown. Returns the column after it.
  int write(Point point, std::string_view text, Style style = {});
  /// Writes as many wrapped lines as fit. Returns the row after them.
  int write_wrapped(Rect area, std::string_view text, Style style = {});

  /// Where the real cursor rests, for screen readers to follow.
  Point cursor;
  bool cursor_visible = false;
  /// What is only to be looked at. It is sent last, so that a slow link shows the words first.
  std::vector<Rect> pictures;
  std::string cut_short;  ///< The whole of a status that had no room.

  /// The characters alone, a line a row, without trailing spaces.
  std::string to_text() const;

  friend bool operator==(const Canvas&, const Canvas&) = default;

 private:
  bool contains(Point point) const { return Rect{0, 0, size_.width, size_.height}.contains(point); }
  std::size_t offset(Point point) const {
    return static_cast<std::size_t>(point.y) * size_.width + point.x;
  }
  void combine(Point point, char32_t mark);

  Size size_;
  Look look_;
  std::vector<Glyph> glyphs_;
};

}  // namespace connect4::ui
