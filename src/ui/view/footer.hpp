// The row of keys at the foot of every screen. Each entry is also a button for the mouse.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/event.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// How badly an entry is needed, when not all of them fit.
enum class Need : std::uint8_t { Spare, Handy, Usual, Main, Vital };

struct Prompt {
  std::string keys;
  std::string label;
  std::optional<Key> press;  ///< What a click on it does.
  Need need = Need::Usual;
};

void draw_footer(Canvas& canvas, const std::vector<Prompt>& prompts);
std::optional<Key> footer_key_at(Point point, Size window, const std::vector<Prompt>& prompts);

}  // namespace connect4::ui
