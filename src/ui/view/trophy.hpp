// The end of a tournament: the winner's name, a cup, and the final table.
#pragma once

#include "ui/view/standings_art.hpp"

namespace connect4::ui {

/// The cells that a cup takes at a scale of 1.
inline constexpr Size small_cup{15, 6};

void draw_cup(Canvas& canvas, Point corner, int scale);
/// Draws all but the table over the window, and gives the area that is left for that.
Rect draw_trophy(Canvas& canvas, const model::Tournament& tournament, const std::string& caption);

}  // namespace connect4::ui
