// Tells a game from a row of a table by how its words are grouped. People write moves singly or in
// even groups ("44 53 6"), while a table sets a long word beside short ones ("1,4453,2").
#pragma once

#include <span>
#include <string_view>

#include "connect4/notation.hpp"

namespace connect4 {

struct Grouping {
  bool is_table_row = false;
  Doubt doubt = Doubt::None;
};

/// The words point into one text, since what lies between them counts too.
Grouping grouping_of(std::span<const std::string_view> words, const Rules& rules);

/// "10", or "p10": one move where each is written apart and there is a tenth column.
bool is_ten(std::string_view word);
/// How many moves a word seems to hold.
int moves_in_word(std::string_view word);

}  // namespace connect4
