// Parts a line of a board into symbols, without asking what they stand for.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/rules/game_text.hpp"

namespace connect4 {

inline constexpr char free_slot = '.';
inline constexpr char minus_one = 'M';
/// Symbols that make frames as well as cells.
inline constexpr std::string_view frame_signs = "-_*+=~#";

struct DrawnLine {
  explicit DrawnLine(std::string_view plain);

  /// Whether the two have as many cells, set out in the same way.
  bool is_shaped_like(const DrawnLine& other) const;
  /// The cells without the first and the last, which may be the row's number.
  std::string_view inner() const;
  bool is_numbering() const;
  bool is_ruled() const { return has_only(cells, frame_signs); }
  bool has_mostly(std::string_view symbols) const;

  std::string_view text;
  std::string cells;  ///< A character for each symbol: "-1", "2.0" and "[ ]" are one each.
  std::string words;  ///< The same, with a space where symbols do not touch.
  bool has_bars = false;
  bool may_be_row = false;         ///< Of some board.
  bool is_spaced = true;           ///< No two symbols touch.
  std::optional<int> last_played;  ///< The one cell in brackets.
};

bool is_comment(std::string_view text);
/// Whether two letters touch that are not both the usual discs.
bool has_word(std::string_view text);
/// Each once, in the order in which they come.
std::string symbols_in(std::string_view cells);
/// Whether the symbols are those of a game's moves, and so not of a board.
bool are_moves(std::string_view cells);

}  // namespace connect4
