// The marks that a board can show, and what each means.
#pragma once

#include <string_view>
#include <vector>

#include "ui/view/board_view.hpp"

namespace connect4::ui {

struct LegendEntry {
  Slot sample;
  std::string_view label;  ///< In place of the sample, for what stands above the board.
  std::string_view meaning;
};

/// A bit for each kind of mark that is on show.
unsigned marks_on(const BoardView& view);
std::vector<LegendEntry> legend_of(unsigned marks);

}  // namespace connect4::ui
