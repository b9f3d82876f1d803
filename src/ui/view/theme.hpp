// Screens draw in inks, which say what a thing is. A theme says what colour that is.
#pragma once

#include <cstdint>

#include "store/settings.hpp"

namespace connect4::ui {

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
  CoreOne,  ///< The sunken middle of a large disc.
  CoreTwo,
  FadedOne,
  FadedTwo,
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

}  // namespace connect4::ui
