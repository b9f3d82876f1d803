// What one line could be in the drawing of a board.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace connect4 {

struct DrawnLine {
  enum class Kind : std::uint8_t {
    Blank,
    Fence,    ///< Of a block of code in a chat.
    Frame,    ///< With nothing that could be a cell.
    Numbers,  ///< Or letters, for the columns.
    Row,      ///< Though "-------" may yet turn out to be frame.
    Status,
    Prose,
  };

  Kind kind = Kind::Prose;
  std::string marks;        ///< All but spacing and frame: in a row, its cells as drawn.
  bool is_numeric = false;  ///< The cells were 0, 1 and 2.
  bool has_bars = false;
  bool has_corners = false;
  bool is_spaced = true;  ///< No two marks touch.
  std::optional<int> last_column;
  std::optional<char> to_move;

  bool has_disc() const;
};

/// With `stars_mark_line`, "*x*" is one disc of a winning line, and not two free slots beside one.
DrawnLine drawn_line(std::string_view plain, bool stars_mark_line);
bool are_stars_marks(std::string_view plain);

}  // namespace connect4
