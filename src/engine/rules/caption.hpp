// Whose turn it is, by the words around a board.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace connect4 {

inline constexpr char no_symbol = '\0';

struct Turn {
  enum Weight : std::uint8_t {
    Usual,    ///< Nothing is said, so X, red or 1 started if the counts are equal.
    Open,     ///< It could be either side's.
    Marked,   ///< "mark: 2" in JSON, which may only say who is looking.
    Likely,   ///< "Turn 3 (O)", which some programs print after that move.
    Certain,  ///< "O to move"
  };

  Weight weight = Usual;
  int side = 0;
};

/// The two kinds of disc on a board. Side 0 is the one that usually starts.
class Colours {
 public:
  Colours(char one, char other);

  char symbol(int side) const { return symbols_[side]; }
  bool are_usual_with(char slot) const;
  /// `last` is the symbol of a disc that is marked as just played, if there is one.
  Turn turn_in(std::span<const std::string> captions, char last = no_symbol) const;

 private:
  char name_for(std::string_view word, std::string_view before) const;
  std::string outline_of(std::string caption) const;

  std::array<char, 2> symbols_;
  bool has_usual_starter_;
};

/// Whether a line that is no row says something of whose turn it is.
bool names_turn(std::string_view line);
/// Whether it has words that follow a board, as "first wins" has.
bool is_status(std::string_view line);

}  // namespace connect4
