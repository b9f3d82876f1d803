// A slot for a terminal that lacks colour or block characters. In ASCII every mark is spelt out.
#pragma once

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

void draw_plain_slot(Canvas& canvas, Rect box, const Slot& slot);

}  // namespace connect4::ui
