#include "ui/view/board.hpp"

#include <algorithm>
#include <array>

#include "text/text.hpp"

namespace connect4::ui {
namespace {

constexpr auto pitches =
    std::to_array<Size>({{14, 7}, {12, 6}, {10, 5}, {8, 4}, {6, 3}, {5, 2}, {4, 1}, {3, 1}});

constexpr int footer_rows = 1;
constexpr int header_rows = 1;
constexpr int status_rows = 2;
constexpr int border = 1;
constexpr int side_margin = 1;
constexpr int narrowest_panel = 20;
constexpr int lowest_panel = 14;

int disc_width(Size pitch) {
  return pitch.width - 1 + pitch.width % 2;
}

/// A round disc leaves a quarter of a row above it, which is half of what is beside it.
bool needs_lip(Size pitch) {
  return pitch.height >= 3;
}

std::optional<Layout> beside(BoardLayout board, Size window) {
  const auto [width, height] = board.extent();
  const int rows = window.height - footer_rows;
  const int spare = window.width - width;
  const int gap = spare > 30 ? std::max(3, board.pitch.width / 2) : 2;
  const int margin = spare > 30 ? 2 * side_margin : side_margin;
  const int widest_panel = board.pitch.height >= 5 ? 42 : 36;
  const int panel_width = std::min(widest_panel, spare - gap - 2 * margin);
  // A lip is not worth having the footer touch the board.
  if (board.has_lip && rows <= height) return std::nullopt;
  if (panel_width < narrowest_panel || rows < std::max(height, lowest_panel)) return std::nullopt;
  board.corner = {(spare - gap - panel_width + 1) / 2, (rows - height) / 2};
  const int top = std::min(board.frame().y, rows - lowest_panel);
  const int bottom = std::max(board.frame().bottom(), std::min(rows, top + lowest_panel + 4));
  return Layout{board, true, {board.frame().right() + gap, top, panel_width, bottom - top}};
}

std::optional<Layout> stacked(BoardLayout board, Size window) {
  const auto [width, height] = board.extent();
  const int spare_rows = window.height - header_rows - height - status_rows - footer_rows;
  if (spare_rows < 0 || window.width < std::max(width, smallest_window.width)) return std::nullopt;
  const int top = std::max(0, spare_rows - 4) / 2;
  const int header_height = header_rows + (spare_rows > 1 ? 1 : 0);
  board.corner = {(window.width - width) / 2, top + header_height};
  const int text_width = std::min(window.width, std::max(width, 38));
  const int x = (window.width - text_width) / 2;
  const int y = board.frame().bottom() + (spare_rows > 4 ? 1 : 0);
  return Layout{board,
                false,
                {x, y, text_width, window.height - footer_rows - y},
                {x, top, text_width, header_height}};
}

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

/// Circles fill their pitch, so their frame is half a cell all round.
void draw_rim(Canvas& canvas, const BoardLayout& layout) {
  constexpr Style edge{Ink::Board};
  const Rect frame = layout.frame();
  const int right = frame.x + 1 + layout.slots.width * layout.pitch.width;
  for (int x = frame.x + 1; layout.has_lip && x < right; ++x)
    canvas.put({x, frame.y - 1}, U'▂', edge);
  for (int y = frame.y; y < frame.bottom(); ++y) {
    canvas.put({frame.x, y}, U'▐', edge);
    canvas.put({right, y}, U'▌', edge);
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

/// The label of the column in hand is on the disc's colour.
void draw_column_label(Canvas& canvas, Rect box, const ColumnLabel& label,
                       std::optional<Seat> held) {
  const Style style = held ? Style{ink_on(*held), ink_of(held), true} : style_of(label.tone);
  const auto write = [&](int y, const std::string& words) {
    if (held && !words.empty()) canvas.fill({box.x, y, box.width, 1}, style);
    canvas.write({box.x + (box.width - text::width(words)) / 2, y}, words, style);
  };
  if (box.height < 3) return write(box.bottom() - 1, label.brief);
  write(box.bottom() - 2, label.upper);
  write(box.bottom() - 1, label.lower);
}

/// The row above the board. Among labels, a round disc would only be in the way.
void draw_hand(Canvas& canvas, const BoardLayout& layout, const BoardView& view) {
  const std::optional<int> held = view.hand_column ? view.hand_column : view.selection;
  for (int x = 0; x < layout.slots.width; ++x) {
    const Rect box = layout.box({x, layout.slots.height});
    const ColumnLabel* label = view.labels.empty() ? nullptr : &view.labels[x];
    Slot disc = held == x ? view.hand : Slot();
    const bool has_word = label != nullptr && view.countdown.empty() && !label->brief.empty();
    disc.caption = has_word ? label->brief : view.countdown;
    if (disc.disc && !(has_word && canvas.look().has_art())) {
      draw_slot(canvas, box, disc, Ink::Paper);
    } else if (label != nullptr) {
      draw_column_label(canvas, box, *label, disc.disc);
    }
  }
}

bool has_winning_line(const BoardView& view) {
  return std::ranges::any_of(view.columns, [](const Column& column) {
    return std::ranges::count(column, Emphasis::Winning, &Slot::emphasis) > 0;
  });
}

}  // namespace

Size BoardLayout::extent() const {
  return {(slots.width - 1) * pitch.width + disc_width(pitch) + 2 * border,
          (slots.height + 1) * pitch.height + (has_lip ? 2 : 1)};
}

Rect BoardLayout::frame() const {
  const int above = pitch.height + (has_lip ? 1 : 0);
  return {corner.x, corner.y + above, extent().width, extent().height - above};
}

Rect BoardLayout::box(Cell cell) const {
  const int y = cell.row == slots.height ? corner.y
                                         : frame().y + (slots.height - 1 - cell.row) * pitch.height;
  return {corner.x + border + cell.column * pitch.width, y, disc_width(pitch), pitch.height};
}

Point BoardLayout::number(int column) const {
  const Rect bottom = box({column, 0});
  return {bottom.x + bottom.width / 2, bottom.bottom()};
}

std::optional<BoardLayout> fit_board(Size slots, Rect area) {
  for (const Size pitch : pitches) {
    BoardLayout board{slots, pitch, {}, needs_lip(pitch) && area.y > 0};
    const Rect frame = board.frame();
    if (frame.width > area.width || frame.height > area.height) continue;
    board.corner = {area.x + (area.width - frame.width) / 2, area.y - frame.y};
    return board;
  }
  return std::nullopt;
}

std::optional<Layout> layout_for(Size slots, Size window) {
  for (const Size pitch : pitches) {
    for (const auto arrange : {beside, stacked}) {
      if (auto layout = arrange({slots, pitch, {}, needs_lip(pitch)}, window)) return layout;
      if (auto layout = arrange({slots, pitch}, window)) return layout;
    }
  }
  return std::nullopt;
}

std::optional<int> column_at(Point point, Size slots, Size window) {
  const std::optional<Layout> layout = layout_for(slots, window);
  if (!layout) return std::nullopt;
  const BoardLayout& board = layout->board;
  const auto [width, height] = board.extent();
  if (!Rect{board.corner.x, board.corner.y, width, height}.contains(point)) return std::nullopt;
  return std::clamp((point.x - board.box({0, 0}).x) / board.pitch.width, 0, slots.width - 1);
}

Size smallest_window_for(Size slots) {
  const auto [width, height] = BoardLayout{slots, pitches.back()}.extent();
  return {std::max(width, smallest_window.width), header_rows + height + status_rows + footer_rows};
}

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
  if (layout.pitch.height >= 2 && canvas.look().has_art() &&
      canvas.look().shapes == Shapes::AllBlocks)
    draw_rim(canvas, layout);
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
