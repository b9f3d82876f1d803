#include "ui/page.hpp"

#include <algorithm>
#include <utility>

#include "text/text.hpp"
#include "ui/view/board.hpp"

namespace connect4::ui {

TextField::TextField(std::string_view text, std::size_t longest, Lines lines)
    : characters_(text::decode(text)),
      longest_(longest),
      lines_(lines),
      is_selected_(!text.empty()) {}

std::string TextField::text() const {
  return text::encode(characters_);
}

std::vector<std::string> TextField::tails(int columns) const {
  std::vector<std::string> tails;
  const std::string whole = text();
  for (const std::string_view line :
       text::split(whole, whole.find('\n') == std::string::npos ? '\r' : '\n')) {
    std::u32string shown = text::decode(line);
    std::size_t start = shown.size();
    for (int room = columns; start > 0 && (room -= text::width(shown[start - 1])) >= 0;) --start;
    std::ranges::replace_if(shown, text::is_control, U' ');
    tails.push_back(text::encode(shown.substr(start)));
  }
  if (tails.empty()) tails.emplace_back();
  return tails;
}

void TextField::handle(const Event& event) {
  if (const auto* paste = std::get_if<Paste>(&event)) {
    for (const char32_t character : text::decode(paste->text)) add(character);
  } else if (is_among(event, "backspace → end")) {
    if (is_key(event, key::backspace) && !characters_.empty()) characters_.pop_back();
    is_selected_ = false;
  } else if (is_key(event, key::control_u)) {
    characters_.clear();
  } else if (const auto* pressed = std::get_if<Key>(&event)) {
    add(*pressed);
  }
}

void TextField::add(char32_t character) {
  const bool is_spacing =
      lines_ == Lines::Many && (character == '\n' || character == '\r' || character == '\t');
  const bool is_text = character < key::left && (is_spacing || !text::is_control(character));
  if (is_text && std::exchange(is_selected_, false)) characters_.clear();
  if (is_text && characters_.size() < longest_) characters_ += character;
}

void add_section(Rows& rows, const std::string& heading, Rows more) {
  if (more.empty()) return;
  rows.push_back({.cells = {heading}, .spoken = ""});
  append(rows, std::move(more));
}

Rect page_body(Size window) {
  const int width = std::min(window.width - 2, 76);
  const int margin = window.height >= 20 ? 1 : 0;
  const int top = 1 + 2 * margin;
  return {(window.width - width) / 2, top, width, window.height - top - 1 - margin};
}

void draw_title(Canvas& canvas, std::string_view title) {
  const Rect body = page_body(canvas.size());
  canvas.cursor = {body.x, body.y / 2};
  canvas.write(canvas.cursor, text::shorten(title, body.width), style::strong);
}

void draw_scroll_signs(Canvas& canvas, Rect area, int first, int count) {
  if (first > 0) canvas.write({area.right(), area.y}, "↑", style::strong);
  if (first + area.height < count)
    canvas.write({area.right(), area.bottom() - 1}, "↓", style::strong);
}

Picture board_picture(BoardView view) {
  return [view = std::move(view)](Canvas& canvas, Rect area) {
    if (const auto layout = fit_board(view.size(), area)) draw_board(canvas, *layout, view);
  };
}

int draw_text(Canvas& canvas, std::string_view title, const TextLines& lines, int top) {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, title);
  const int count = static_cast<int>(lines.size());
  const int last_top = std::max(0, count - body.height);
  top = std::min(top, last_top);
  for (int row = 0; row < std::min(body.height, count - top); ++row) {
    for (const Piece& piece : lines[top + row]) {
      const Point start{body.x + piece.x, body.y + row};
      canvas.write(start, piece.words, piece.style);
      if (piece.sample) draw_slot(canvas, {start.x, start.y, 3, 1}, *piece.sample, Ink::Paper);
    }
  }
  draw_scroll_signs(canvas, body, top, count);
  return last_top;
}

}  // namespace connect4::ui
