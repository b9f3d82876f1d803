// The board read aloud. Rows count from the bottom.
#pragma once

#include <string>

#include "model/record.hpp"

namespace connect4::ui {

/// "Column 4: Ann, Bob, 4 free slots."
std::string column_words(const model::Record& record, int column);
/// "Row 1: 2 free, Ann, Bob, 3 free."
std::string row_words(const model::Record& record, int row);
/// A line for each of the two diagonals through the cell, from left to right.
std::string diagonals_words(const model::Record& record, Cell through);
/// A line for each column with a disc in it, and one for the rest.
std::string board_words(const model::Record& record);
/// "At column 1 row 1, ...", with a sentence for each line if there are several.
std::string winning_words(const Position& position);
/// A line for each slot in which a disc would win; empty if there is none.
std::string threats_words(const model::Record& record);
/// As lines of ASCII, with its rows numbered.
std::string drawn_board(const model::Record& record);

}  // namespace connect4::ui
