// Games as text: "4453", "4453p4". Columns count from 1, and a tenth is written 0.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "connect4/game.hpp"

namespace connect4 {

/// The standard form.
std::string to_string(Move move);
std::string to_string(std::span<const Move> moves);
std::string to_string(const Game& game);

/// Reads one move in the standard form.
std::optional<Move> parse_move(std::string_view text);

/// Longer texts are refused unread.
inline constexpr std::size_t max_game_text = 1'000'000;

/// What the leftmost column is called, where columns are written as digits.
enum class Numbering : std::uint8_t { FromOne, FromZero };

/// Which row of a board is written first.
enum class RowOrder : std::uint8_t { TopFirst, BottomFirst };

/// Later versions may add to these.
enum class TextForm : std::uint8_t {
  Moves,
  Link,
  Board,
  GameList,  ///< Several games in brackets. It is refused; see games_in().
};

/// What a text is, by its syntax alone. The rules give only the size of a board without rows.
TextForm form_of(std::string_view text, const Rules& rules = {});

/// The texts of the games in a list such as ["4453", "445"]; for any other text, none.
std::vector<std::string_view> games_in(std::string_view text, const Rules& rules = {});

/// What was inferred of a board, and may be a surprise. Later versions may add to these.
enum class Doubt : std::uint8_t { None, Turn, Mark, Symbols, Label, OwnSize };

/// A phrase to warn with; empty for Doubt::None.
std::string_view to_string(Doubt doubt);

struct Reading {
  Game game;
  TextForm form = TextForm::Moves;
  Doubt doubt = Doubt::None;

  /// A board does not say in which order its discs were played.
  bool is_order_invented() const { return form == TextForm::Board && game.length() > 1; }
};

/// Reads UTF-8 in any of the forms that connect4-scripting(7) lists: moves, a link or a board.
/// A board brings its own size, and a text that starts "Pop Out 7x6:" its own rules.
/// Throws BadGame, which may be a Lookalike, also for a text that has two readings.
Reading read_game(std::string_view text, const Rules& rules = {},
                  Numbering numbering = Numbering::FromOne, RowOrder order = RowOrder::TopFirst);
/// The same, for a game with exactly these rules.
Game parse_game(std::string_view text, const Rules& rules = {},
                Numbering numbering = Numbering::FromOne);

/// Another variant that has the moves or the board, for a text that these rules refuse.
std::optional<Rules> other_rules_for(std::string_view text, const Rules& rules);

/// A game of plain drops that puts the players' discs in these cells. The search for an order is
/// bounded. Throws BadGame, with the cell or the reason, if there is none.
Game game_reaching(std::span<const Cell> first, std::span<const Cell> second,
                   const Rules& rules = {});

/// Nothing in this namespace is part of the interface.
namespace detail {

/// For input that comes a line at a time: finds where the drawing of a board ends.
class DrawingSoFar {
 public:
  /// A Heading is column numbers above a board, unless they are a game.
  enum class Fit : std::uint8_t { Outside, Heading, Inside, Last };

  Fit take(std::string_view written);

 private:
  std::string symbols_;
  std::size_t width_ = 0;  ///< Of the last row; 0 before the first.
  bool is_empty_ = true;
  bool is_closed_ = false;  ///< Something lies below the rows.
  bool has_turn_ = false;
};

}  // namespace detail

}  // namespace connect4
