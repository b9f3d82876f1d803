#include "ui/screens/share_screen.hpp"

#include "text/words.hpp"
#include "ui/screens/page.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {
namespace {

constexpr int share_forms = static_cast<int>(share_form_names.size());

}  // namespace

std::string ShareScreen::text() const {
  std::string shared = shared_text(game_, static_cast<ShareForm>(cursor_.row()));
  if (shared.empty()) throw Error("there are no moves yet");
  return shared;
}

Rect ShareScreen::list_area() const {
  const Rect body = page_body(context().window);
  return {body.x, body.y, 10, share_forms};
}

Transition ShareScreen::handle(const Event& event) {
  const int before = cursor_.row();
  const bool clicked = cursor_.handle(event, share_forms, list_area());
  if (cursor_.row() != before) copied_ = false;
  if (!clicked && !is_key(event, key::enter) && action_for(event) != Action::Copy) return {};
  try {
    context().requests.clipboard = text();
    copied_ = true;
  } catch (const Error&) {
    // The cause is already on the screen, in place of the text.
    copied_ = false;
  }
  return {};
}

void ShareScreen::draw(Canvas& canvas) const {
  draw_title(canvas, "Share");
  const Rect body = page_body(canvas.size());
  const Rect list = list_area();
  draw_list(canvas, list, cursor_, share_forms,
            [](int row) { return text::capitalised(share_form_names[row]); });
  Rect area{list.right() + 2, body.y, body.right() - list.right() - 2, body.height};
  try {
    const std::string shared = text();
    // Wrapping would lose the spaces that line a diagram up.
    for (const std::string_view line : text::split(shared, '\n')) {
      const int y = area.y;
      if (text::width(line) > area.width) {
        area.y = canvas.write_wrapped(area, line);
      } else if (area.height > 0) {
        canvas.write({area.x, area.y++}, line);
      }
      area.height -= area.y - y;
    }
  } catch (const Error& error) {
    canvas.write_wrapped(area, text::sentence(error.what()), style::muted);
  }
  if (!copied_) return;
  const int y = std::min(std::max(area.y, list.bottom()) + 1, body.bottom() - 1);
  canvas.write_wrapped({body.x, y, body.width, body.bottom() - y},
                       std::string("Offered to the clipboard. ") + clipboard_advice, style::good);
}

std::vector<Prompt> ShareScreen::prompts() const {
  return {{"↑↓", "choose", {}, Need::Handy},
          {"enter", "copy", key::enter, Need::Vital},
          prompt_for(Action::Menu, Need::Main, "back"),
          prompt_for(Action::Quit, Need::Spare)};
}

}  // namespace connect4::ui
