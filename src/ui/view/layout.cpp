#include "ui/view/layout.hpp"

#include <algorithm>
#include <array>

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

}  // namespace connect4::ui
