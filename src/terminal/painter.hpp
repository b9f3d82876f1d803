// Paints a canvas with curses, which sends only what has changed.
#pragma once

#include <map>
#include <utility>

#include "ui/view/canvas.hpp"

namespace connect4::terminal {

/// Curses must be running for as long as this lives.
class Painter {
 public:
  Painter();

  ui::Depth depth() const { return depth_; }
  void paint(const ui::Canvas& canvas);

 private:
  int pair_for(ui::Style style, const ui::Look& look);
  void paint_glyph(ui::Point point, const ui::Glyph& glyph, const ui::Look& look);

  ui::Depth depth_ = ui::Depth::None;
  bool has_default_colours_ = false;
  std::map<std::pair<int, int>, int> pairs_;
};

}  // namespace connect4::terminal
