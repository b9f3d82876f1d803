#include "ui/screens/text_screen.hpp"

#include "ui/screens/page.hpp"
#include "ui/view/disc_art.hpp"

namespace connect4::ui {

int TextScreen::last_top() const {
  const Rect body = page_body(context().window);
  return std::max(0, static_cast<int>(lines({body.width, body.height}, {}).size()) - body.height);
}

Transition TextScreen::handle(const Event& event) {
  const int page = page_body(context().window).height;
  const std::optional<int> step = is_key(event, ' ') ? page : scroll_step(event, page);
  if (step) top_ = std::clamp(std::min(top_, last_top()) + *step, 0, last_top());
  if (is_key(event, key::enter) || is_key(event, '?')) return {Transition::Kind::Back};
  return {};
}

void TextScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, title());
  const Lines all = lines({body.width, body.height}, canvas.look());
  const int count = static_cast<int>(all.size());
  const int top = std::min(top_, last_top());
  for (int row = 0; row < std::min(body.height, count - top); ++row) {
    for (const Piece& piece : all[top + row]) {
      const Point start{body.x + piece.x, body.y + row};
      canvas.write(start, piece.words, piece.style);
      if (piece.sample) draw_slot(canvas, {start.x, start.y, 3, 1}, *piece.sample, Ink::Paper);
    }
  }
  draw_scroll_signs(canvas, body, top, count);
}

std::vector<Prompt> TextScreen::prompts() const {
  std::vector<Prompt> prompts = {prompt_for(Action::Menu, Need::Vital, "back"),
                                 prompt_for(Action::Quit, Need::Usual)};
  if (last_top() > 0) prompts.insert(prompts.begin(), {"↑↓", "scroll", key::page_down, Need::Main});
  return prompts;
}

}  // namespace connect4::ui
