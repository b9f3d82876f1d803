// What the board shows, before any question of size or colour.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/arrangement.hpp"
#include "store/record.hpp"

namespace connect4::ui {

using model::Seat;

/// In plain text each is a pair of signs around the disc's mark.
enum class Emphasis : std::uint8_t {
  None,
  LastMove,  ///< [x]
  Winning,   ///< *x*
  Prize,     ///< +x+  would be kept if popped
  Leaving,   ///< vxv  is being popped
};

enum class Light : std::uint8_t { Normal, Dimmed, Flashing };

struct Slot {
  std::optional<Seat> disc;
  Emphasis emphasis = Emphasis::None;
  char letter = 0;                 ///< A special disc's, shown in place of the seat's mark.
  std::optional<Seat> ghost;       ///< This seat's disc would land here.
  std::array<bool, 2> wins_for{};  ///< By seat: a disc here would complete a line.
  char pointer = 0;                ///< Drawn where a reason points at a free slot.
  bool gives_away = false;         ///< A disc here would open up the threat above.
  Light light = Light::Normal;
  std::string caption;  ///< Up to three characters, written on the disc in hand.
};

/// A column's slots, bottom first.
using Column = std::vector<Slot>;

enum class Tone : std::uint8_t { Good, Neutral, Bad, Faint };

/// A word on a column, in two rows or in three characters.
struct ColumnLabel {
  std::string upper;
  std::string lower;
  std::string brief;
  Tone tone;
};

struct BoardView {
  std::vector<Column> columns;
  std::optional<int> selection;
  Slot hand;                        ///< Held above the selection, if it has a disc...
  std::optional<int> hand_column;   ///< ...or above this column, if it is the other player's.
  std::vector<ColumnLabel> labels;  ///< None, or one for each column.
  std::string countdown;            ///< The mover's last seconds: "9s".

  Size size() const {
    return {static_cast<int>(columns.size()), static_cast<int>(columns.front().size())};
  }
  Column& column(int x) { return columns[static_cast<std::size_t>(x)]; }
  Slot& at(Cell cell) { return column(cell.column)[static_cast<std::size_t>(cell.row)]; }
};

constexpr char mark_of(Seat seat) {
  return seat == Seat::One ? 'x' : 'o';
}

/// Three characters that say all there is to a slot with a disc in it.
std::string disc_label(const Slot& slot);

/// The discs alone.
BoardView view_of(const Position& position, const model::Lineup& lineup);
BoardView view_of(const model::Arrangement& arrangement);
/// The board after `count` moves, with the last move and any winning line marked.
BoardView view_of(const Game& game, int count, const model::Lineup& lineup);
/// The board as lines of ASCII, for the scrollback and for line mode.
std::string board_text(const BoardView& view, bool numbers_rows = false);

}  // namespace connect4::ui
