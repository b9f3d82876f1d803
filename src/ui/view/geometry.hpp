// Places on the screen, in character cells from the top left.
#pragma once

#include "connect4/rules.hpp"

namespace connect4::ui {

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
  bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
};

}  // namespace connect4::ui
