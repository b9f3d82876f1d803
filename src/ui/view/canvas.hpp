// A grid of styled cells: what a screen draws on, and what the terminal paints.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "ui/view/geometry.hpp"
#include "ui/view/theme.hpp"

namespace connect4::ui {

struct Style {
  Ink ink = Ink::Text;
  Ink ground = Ink::Paper;
  bool bold = false;
  bool reverse = false;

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
