// Pictures made of half blocks: the wordmark, large letters and figures, a cup and confetti.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ui/view/canvas.hpp"

namespace connect4::ui {

/// Rows of square dots, two to a cell: '#' gold, '+' its shade, 'o' red, '=' the board's colour,
/// '*' white or black, and '.' none.
using Sprite = std::vector<std::string>;

extern const Sprite wordmark;
/// A name in capitals five dots high; empty if it has anything but plain letters and spaces.
Sprite large_name(std::string_view name, char dot = 'o');
Size cells_of(const Sprite& picture, int scale);
void draw_picture(Canvas& canvas, Point corner, const Sprite& picture, int scale);

/// The cells that a cup takes at a scale of 1.
inline constexpr Size small_cup{15, 6};

void draw_cup(Canvas& canvas, Point corner, int scale);
/// The same each time.
void draw_confetti(Canvas& canvas, Rect area, Rect kept_clear);
/// Digits and colons three rows high, which end before `top_right`. Returns their first column.
int draw_large_figures(Canvas& canvas, Point top_right, std::string_view figures, Ink ink);

}  // namespace connect4::ui
