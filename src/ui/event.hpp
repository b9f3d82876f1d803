// Everything that can happen to a screen.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "os/time.hpp"
#include "ui/view/geometry.hpp"

namespace connect4::ui {

/// A character, or one of the named keys below, which lie beyond the end of Unicode.
using Key = char32_t;

namespace key {
inline constexpr Key tab = '\t';
inline constexpr Key enter = '\r';
inline constexpr Key escape = 0x1b;
inline constexpr Key backspace = 0x7f;
inline constexpr Key control_u = 0x15;
inline constexpr Key left = 0x110000;
inline constexpr Key right = left + 1;
inline constexpr Key up = left + 2;
inline constexpr Key down = left + 3;
inline constexpr Key home = left + 4;
inline constexpr Key end = left + 5;
inline constexpr Key page_up = left + 6;
inline constexpr Key page_down = left + 7;
inline constexpr Key back_tab = left + 8;
}  // namespace key

struct Mouse {
  enum class Kind : std::uint8_t { Move, Click, RightClick, WheelUp, WheelDown };

  Kind kind;
  Point at;

  friend bool operator==(const Mouse&, const Mouse&) = default;
};

struct Paste {
  std::string text;

  friend bool operator==(const Paste&, const Paste&) = default;
};

/// What the terminal says of its background. It may come at any time, or never, and is no act of
/// the player's.
struct Background {
  bool is_light = false;

  friend bool operator==(const Background&, const Background&) = default;
};

using Event = std::variant<Key, Mouse, Paste, Background>;

}  // namespace connect4::ui
