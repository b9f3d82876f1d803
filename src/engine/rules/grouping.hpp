// Tells a game from what only looks like one, by how its words are grouped. People write moves
// singly or in even groups ("44 53 6"), while a table sets a long word beside short ones
// ("1,4453").
#pragma once

#include <span>
#include <string_view>

namespace connect4 {

/// They point into one text, since what lies between them counts too.
using Words = std::span<const std::string_view>;

/// Whether the first line could be a row of a table.
bool may_be_table_row(Words words);
/// Whether there are several lines, and one has more than the two moves of a round.
bool may_be_several_games(Words words);
/// Whether they are pairs of digits that could each be the row and the column of a disc.
bool may_be_cells(Words words, int height);

/// "10", or "p10": one move where each is written apart and there is a tenth column.
bool is_ten(std::string_view word);
/// How many moves a word seems to hold.
int moves_in_word(std::string_view word);

}  // namespace connect4
