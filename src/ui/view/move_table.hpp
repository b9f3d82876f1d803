// A numbered list of moves, each with a word on it, that keeps the present one in view.
#pragma once

#include <string>
#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct MoveTable {
  struct Entry {
    int number;
    Seat seat;
    std::string move;
    std::string note;
    Tone tone = Tone::Neutral;
  };

  std::vector<Entry> entries;
  int shown = 0;  ///< The number of the move that is on the board.
};

void draw_move_table(Canvas& canvas, Rect area, const MoveTable& table);
/// The latest moves of a game that is being played, with nothing said about them.
void draw_move_log(Canvas& canvas, Rect area, const std::vector<MoveTable::Entry>& entries);

}  // namespace connect4::ui
