// What the board shows, before any question of size or colour.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "model/study.hpp"
#include "ui/action.hpp"
#include "ui/view/canvas.hpp"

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
/// Marks the discs that would be kept if they were popped.
void mark_prizes(BoardView& view, const Position& position);
/// The board as lines of ASCII, for the scrollback and for line mode.
std::string board_text(const BoardView& view, bool numbers_rows = false);

// A move in slow motion, and the lighting of the line that it wins with. The game has already moved
// on: this only changes what the board shows, so it never holds up a key, and a frame that is not
// painted in time is simply missed.

class Animation {
 public:
  /// Shows nothing.
  Animation() = default;
  /// Shows the game's move of this number, from 1.
  Animation(const model::Record& record, int number, Instant start);

  /// When the picture next changes; empty once it is over.
  std::optional<Instant> next_frame(Instant now) const;
  /// When the disc has landed. Nothing waits for the lights that follow.
  Instant end() const { return end_; }
  /// Replaces the moving column until the disc has landed, and then lights the line disc by disc.
  void apply(BoardView& view, Instant now) const;

 private:
  struct Frame {
    Instant until;
    Column slots;
  };

  const Frame* frame_at(Instant now) const;
  /// The place in the line of the disc that is lighting up; the line's length once all have.
  std::size_t lighting_at(Instant now) const;
  void add_frame(const Column& slots, Duration length);
  void add_fall(Column slots, int row, const Slot& disc);
  void add_pop(Column slots, Emphasis emphasis);

  int column_ = 0;
  Instant end_;
  std::vector<Frame> frames_;
  std::vector<Cell> line_;  ///< The winning discs, from left to right and from the bottom up.
};

/// A line of help: what a key does, or what a mark on the board means.
struct HelpEntry {
  std::string keys;
  std::string meaning;
  std::optional<Slot> sample;  ///< Drawn in place of the keys.
};

/// Each kind of mark that is on show.
std::vector<HelpEntry> legend_of(const BoardView& view, const Look& look);

// Where everything goes in a window. Drawing and mouse hits both ask here.

/// No screen is drawn in a window narrower or lower than this.
inline constexpr Size smallest_window{30, 10};

/// A board at one scale: the row of the hand, the slots, and the base with the column numbers.
struct BoardLayout {
  Size slots;
  Size pitch;    ///< The cells from one slot to the next.
  Point corner;  ///< The top left, level with the hand.
  bool has_lip =
      false;  ///< A row under the hand, in which the frame's top is made up to its sides.

  Size extent() const;
  Rect frame() const;
  /// The hand is the row above the top one.
  Rect box(Cell cell) const;
  Point number(int column) const;
};

/// The largest board whose frame fits the area, at the top of it.
std::optional<BoardLayout> fit_board(Size slots, Rect area);

struct Layout {
  BoardLayout board;
  bool beside;  ///< The panel is beside the board, and not below it under a header.
  Rect panel;
  Rect header;
};

/// Empty if the window is too small.
std::optional<Layout> layout_for(Size slots, Size window);
Size smallest_window_for(Size slots);
/// The column of the board that is drawn at this point of the window, if any.
std::optional<int> column_at(Point point, Size slots, Size window);

Style style_of(Tone tone);
/// Draws the frame, the slots, the numbers and the hand, and rests the cursor on the selection.
void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardView& view);
/// Down the left side of the frame, from 1 at the bottom.
void draw_row_numbers(Canvas& canvas, const BoardLayout& layout);

// One slot of the board, at any scale, with whatever the terminal can show.

/// No disc is a hole.
Ink ink_of(std::optional<Seat> disc);
Ink text_ink_of(Seat seat);
/// What stands out on a seat's colour.
Ink ink_on(Seat seat);
/// Draws the disc or the hole in a box of odd width, on the board or on paper. A round one also
/// takes the gap to its right.
void draw_slot(Canvas& canvas, Rect box, const Slot& slot, Ink ground);

// Circles, made of block characters.

/// A cell filled with `ink`, on which a block character is cut out in `ground`. The terminal's
/// own background has no colour number to draw with, so that takes reverse video.
Style cut_out(Ink ink, Ink ground);
/// The block that fills the lower part of a cell, in eighths.
char32_t lower_block(int eighths);

/// The largest that fits a box of two rows or more.
void draw_circle(Canvas& canvas, Rect box, Ink ink, Ink ground);

}  // namespace connect4::ui
