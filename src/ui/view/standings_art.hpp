// A tournament's table, or its bracket.
#pragma once

#include "model/standings.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// Rows of text, which may be more than there is room for.
struct Chart {
  struct Piece {
    Point at;
    std::string words;
    Style style;
  };
  std::vector<Piece> pieces;
  int fixed_rows = 0;  ///< At the top, which do not scroll.

  Size size() const;
};

/// The places, names and points. Each result is there too, if there is room and it is `in_full`.
Chart table_chart(const model::Tournament& tournament, int width, const Look& look, bool in_full);
/// Where the room is too narrow, the earliest rounds that are over are left out, then the last.
Chart bracket_chart(const model::Tournament& tournament, Size room, const Look& look);
/// The bracket of a knockout, or else the table in full.
Chart standings_chart(const model::Tournament& tournament, Size room, const Look& look);

/// Draws it in the middle of the area's width, scrolled by `top` rows or as far as it goes.
void draw_chart(Canvas& canvas, Rect area, const Chart& chart, int top = 0);

}  // namespace connect4::ui
