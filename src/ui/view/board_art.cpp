#include "ui/view/board_art.hpp"

#include "ui/view/disc_art.hpp"

namespace connect4::ui {
namespace {

constexpr Style on_board{Ink::Numbers, Ink::Board};

void draw_frame(Canvas& canvas, Rect frame) {
  canvas.fill(frame, on_board);
  if (canvas.look().has_colour()) return;
  const bool ascii = canvas.look().shapes == Shapes::Ascii;
  const int base = frame.bottom() - 1;
  for (int y = frame.y; y < base; ++y) {
    for (const int x : {frame.x, frame.right() - 1}) canvas.put({x, y}, ascii ? U'|' : U'║', {});
  }
  for (int x = frame.x; x < frame.right(); ++x) canvas.put({x, base}, ascii ? U'=' : U'═', {});
  canvas.put({frame.x, base}, ascii ? U'+' : U'╚', {});
  canvas.put({frame.right() - 1, base}, ascii ? U'+' : U'╝', {});
}

void draw_number(Canvas& canvas, Point point, int column, bool selected) {
  const char digit = static_cast<char>('0' + (column + 1) % 10);
  const Point start{point.x - 1, point.y};
  if (!selected) {
    canvas.write(start, std::string{' ', digit, ' '}, on_board);
  } else if (canvas.look().has_colour()) {
    canvas.write(start, std::string{' ', digit, ' '}, {Ink::ChipText, Ink::Chip});
  } else {
    canvas.write(start, std::string{'>', digit, '<'}, style::strong);
  }
}

void draw_column_label(Canvas& canvas, Rect box, const ColumnLabel& label) {
  const auto write = [&](int y, const std::string& words) {
    const int x = box.x + (box.width - static_cast<int>(words.size()) + 1) / 2;
    canvas.write({x, y}, words, style_of(label.tone));
  };
  if (box.height < 3) return write(box.y, label.brief);
  write(box.bottom() - 3, label.upper);
  write(box.bottom() - 2, label.lower);
}

}  // namespace

Style style_of(Tone tone) {
  static constexpr std::array styles = {style::good, style::plain, Style{.ink = Ink::Alert},
                                        style::muted};
  return styles[static_cast<std::size_t>(tone)];
}

void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardView& view) {
  draw_frame(canvas, layout.frame());
  int x = 0;
  for (const Column& column : view.columns) {
    int y = 0;
    for (const Slot& slot : column) draw_slot(canvas, layout.box({x, y++}), slot, Ink::Board);
    draw_number(canvas, layout.number(x), x, view.selection == x);
    if (!view.labels.empty())
      draw_column_label(canvas, layout.box({x, layout.slots.height}), view.labels.begin()[x]);
    ++x;
  }
  if (!view.selection) return;
  canvas.cursor = layout.number(*view.selection);
  Rect hand = layout.box({view.hand_column.value_or(*view.selection), layout.slots.height});
  if (!view.labels.empty()) {
    // The labels take the hand's rows, all but the last if there is more than one.
    if (hand.height == 1) return;
    hand = {hand.x, hand.bottom() - 1, hand.width, 1};
  }
  if (view.hand.disc) draw_slot(canvas, hand, view.hand, Ink::Paper);
}

}  // namespace connect4::ui
