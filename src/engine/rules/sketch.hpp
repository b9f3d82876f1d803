// A board as a text shows it, before anything is known of how it came about.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/game.hpp"

namespace connect4 {

/// The colours of a sketch. Cross is also red and 1, and starts unless the board says otherwise.
inline constexpr char cross = 'x';
inline constexpr char nought = 'o';
inline constexpr char free_slot = '.';

struct Sketch {
  /// Top first. A cell is a free slot or one of "xory"; anything else is refused by game_of().
  std::vector<std::string> rows;
  std::optional<char> to_move;
  std::optional<int> last_column;  ///< Of the disc that is marked as the last one played.
  std::optional<int> connect;
  std::string fault;  ///< Why the text, though surely meant as a board, is none.
};

/// `plain` still has its comments. `usual` is the size of a board whose text has no rows.
std::optional<Sketch> find_board(std::string_view plain, Size usual);
/// The same for a board that is drawn a row a line.
std::optional<Sketch> find_drawing(std::string_view plain);

/// The cells of a row such as "[0. 2. 1.]"; empty if it has anything else.
std::optional<std::string> numbered_cells(std::string_view plain);
/// Cross or nought, for a word such as "x", "yellow" or "2".
std::optional<char> colour_named(std::string_view word);

/// The rules take the sketch's size. Throws BadGame.
Game game_of(const Sketch& sketch, const Rules& rules);

}  // namespace connect4
