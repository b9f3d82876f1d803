// Parts a text into words of moves, without the numbers of a list, remarks and a result.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

struct MoveWords {
  std::vector<std::string_view> words;  ///< They point into the text.
  int numbers = 0;                      ///< Of a numbered list.
  std::string fault;      ///< About the first thing that cannot be part of a game, where they stop.
  bool is_score = false;  ///< The fault is a number with a sign or a fraction, as a score may be.
  std::string_view unknown;  ///< The text from the first place that no form of moves has.
};

/// The text is plain and has no comments.
MoveWords split_moves(std::string_view text, bool has_column_zero);

}  // namespace connect4
