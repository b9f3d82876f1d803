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

}  // namespace

void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardView& view) {
  draw_frame(canvas, layout.frame());
  int x = 0;
  for (const Column& column : view.columns) {
    int y = 0;
    for (const Slot& slot : column) draw_slot(canvas, layout.box({x, y++}), slot, Ink::Board);
    draw_number(canvas, layout.number(x), x, view.selection == x);
    ++x;
  }
  if (!view.selection) return;
  canvas.cursor = layout.number(*view.selection);
  if (view.hand.disc) {
    draw_slot(canvas, layout.box({*view.selection, layout.slots.height}), view.hand, Ink::Paper);
  }
}

}  // namespace connect4::ui
