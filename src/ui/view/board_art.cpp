#include "ui/view/board_art.hpp"

#include <algorithm>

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

/// The discs have a whole cell beside them, and half as much above. A lip makes up the top; with no
/// row for one, the sides are pared down instead.
void even_out_margin(Canvas& canvas, Rect frame, bool has_lip) {
  constexpr Style edge{Ink::Board};
  if (has_lip) {
    for (int x = frame.x; x < frame.right(); ++x) canvas.put({x, frame.y - 1}, U'▂', edge);
    return;
  }
  for (int y = frame.y; y < frame.bottom(); ++y) {
    canvas.put({frame.x, y}, U'▐', edge);
    canvas.put({frame.right() - 1, y}, U'▌', edge);
  }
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
    const int x = box.x + (box.width - static_cast<int>(words.size())) / 2;
    canvas.write({x, y}, words, style_of(label.tone));
  };
  if (box.height < 3) return write(box.bottom() - 1, label.brief);
  write(box.bottom() - 2, label.upper);
  write(box.bottom() - 1, label.lower);
}

/// The row above the board. The disc in hand keeps its size, and bears its own column's label.
void draw_hand(Canvas& canvas, const BoardLayout& layout, const BoardView& view) {
  const std::optional<int> held = view.hand_column ? view.hand_column : view.selection;
  for (int x = 0; x < layout.slots.width; ++x) {
    const Rect box = layout.box({x, layout.slots.height});
    const ColumnLabel* label = view.labels.empty() ? nullptr : &view.labels[x];
    if (view.hand.disc && held == x) {
      Slot disc = view.hand;
      disc.caption = label != nullptr && view.countdown.empty() ? label->brief : view.countdown;
      draw_slot(canvas, box, disc, Ink::Paper);
    } else if (label != nullptr) {
      draw_column_label(canvas, box, *label);
    }
  }
}

bool has_winning_line(const BoardView& view) {
  return std::ranges::any_of(view.columns, [](const Column& column) {
    return std::ranges::count(column, Emphasis::Winning, &Slot::emphasis) > 0;
  });
}

}  // namespace

Style style_of(Tone tone) {
  static constexpr std::array styles = {style::good, style::plain, Style{.ink = Ink::Alert},
                                        style::muted};
  return styles[static_cast<std::size_t>(tone)];
}

void draw_board(Canvas& canvas, const BoardLayout& layout, const BoardView& view) {
  draw_frame(canvas, layout.frame());
  // Discs of one row are beads, which need a quiet ground.
  const Ink ground = layout.pitch.height == 1 && canvas.look().has_art() ? Ink::Hole : Ink::Board;
  const Rect frame = layout.frame();
  canvas.fill({frame.x + 1, frame.y, frame.width - 2, frame.height - 1}, {Ink::Numbers, ground});
  if (layout.pitch.height >= 3 && canvas.look().has_art() &&
      canvas.look().shapes == Shapes::AllBlocks)
    even_out_margin(canvas, frame, layout.has_lip);
  const bool is_won = has_winning_line(view);
  // In colour its chip would outshine the winning line.
  const bool shows_selection = !is_won || !canvas.look().has_art();
  int x = 0;
  for (const Column& column : view.columns) {
    int y = 0;
    for (Slot slot : column) {
      if (is_won && slot.emphasis != Emphasis::Winning) slot.light = Light::Dimmed;
      draw_slot(canvas, layout.box({x, y++}), slot, ground);
    }
    draw_number(canvas, layout.number(x), x, view.selection == x && shows_selection);
    ++x;
  }
  draw_hand(canvas, layout, view);
  if (view.selection) canvas.cursor = layout.number(*view.selection);
}

void draw_row_numbers(Canvas& canvas, const BoardLayout& layout) {
  // The frame beside round discs is too thin to write on.
  const bool is_outside = layout.pitch.height >= 3 && layout.frame().x > 0;
  const int x = layout.frame().x - (is_outside ? 1 : 0);
  for (int row = 0; row < layout.slots.height; ++row) {
    const Rect box = layout.box({0, row});
    canvas.put({x, box.y + box.height / 2}, U'0' + (row + 1) % 10,
               is_outside ? style::strong : on_board);
  }
}

}  // namespace connect4::ui
