// A board as a text shows it, before anything is known of what its symbols mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/notation.hpp"

namespace connect4 {

struct Sketch {
  std::vector<std::string> rows;  ///< As written, with a character for each cell.
  std::vector<std::string> captions;
  char last_symbol = 0;  ///< Of a disc that is marked as the last one played, or as the winner's.
  std::optional<int> last_column;
  bool has_known_top = false;  ///< The form itself says which row is the top one.
  // What only JSON says:
  std::optional<std::string> variant;
  std::optional<Size> size;
  std::optional<int> connect;
  std::optional<std::string> moves;  ///< The real order, which the rows must agree with.

  Doubt doubt = Doubt::None;
  std::string fault;  ///< Why the text, though surely meant as a board, is none.
};

/// `plain` still has its comments. `usual` is the size of a board whose text has no rows.
std::optional<Sketch> find_board(std::string_view plain, Size usual);
/// The same for a board that is drawn a row a line.
std::optional<Sketch> find_drawing(std::string_view plain);

/// The rules take the sketch's size. Throws BadGame.
Reading read_sketch(Sketch sketch, const Rules& rules, RowOrder order);

}  // namespace connect4
