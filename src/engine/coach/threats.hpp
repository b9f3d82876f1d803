// What can be seen in one position, without a search.
#pragma once

#include <vector>

#include "connect4/coach.hpp"

namespace connect4::coach {

using Line = std::vector<Move>;

/// The player's threats that stand `gap` slots above the top of their column.
std::vector<Cell> threats_at(int gap, const Position& position, Player player);
bool is_threat(Cell cell, const Position& position, Player player);
/// The threats that the player would gain by a disc in this free cell.
std::vector<Cell> threats_from(Cell cell, const Position& position, Player player);
/// Two that can be played at once, or one that can with another on top of it.
bool has_two_threats(const Position& position, Player player);
bool in_column(const std::vector<Cell>& cells, int column);

/// Where a disc dropped in the column would land.
inline Cell landing(const Position& position, int column) {
  return {column, position.height(column)};
}

constexpr Cell above(Cell cell) {
  return {cell.column, cell.row + 1};
}

/// In half columns, so that a board of even width has two middle ones.
int off_centre(Move move, const Rules& rules);
/// The legal moves as a person would try them: wins, blocks and double threats, then the most
/// central. Of equally good moves, hints and lines both take the first.
std::vector<Move> natural_moves(const Position& position);

}  // namespace connect4::coach
