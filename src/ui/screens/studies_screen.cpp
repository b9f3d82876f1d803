#include "ui/screens/studies_screen.hpp"

#include "store/record.hpp"
#include "ui/screens/page.hpp"
#include "ui/view/board_art.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

/// In a wide window, it leaves room for the chosen study's board.
Rect StudiesScreen::list_area() const {
  Rect area = page_body(context().window);
  if (area.width >= 76) area.width -= 25;
  return area;
}

Transition StudiesScreen::handle(const Event& event) {
  if (studies_.empty()) return {};
  const bool clicked = cursor_.handle(event, count(), list_area());
  const auto chosen = studies_.begin() + cursor_.row();
  const bool deletes = is_key(event, 'x');
  about_to_delete_ = deletes && !about_to_delete_;
  if (deletes && !about_to_delete_) {
    study_board_.discard(chosen->id);
    studies_.erase(chosen);
    cursor_.select(std::max(0, std::min(cursor_.row(), count() - 1)));
  } else if (clicked || is_key(event, key::enter) || is_key(event, ' ')) {
    study_board_.open(*chosen);
    return {Transition::Kind::Back};
  }
  return {};
}

void StudiesScreen::draw(Canvas& canvas) const {
  draw_title(canvas, about_to_delete_ ? "Press x again to delete it." : "Saved studies");
  const Rect body = page_body(canvas.size());
  if (studies_.empty()) {
    canvas.write_wrapped(body, "None yet. A study is saved once you play in it.");
    return;
  }
  const Rect list = list_area();
  draw_list(canvas, list, cursor_, count(), [&](int row) {
    const model::SavedStudy& saved = studies_[row];
    const std::string day = store::timestamp_text(saved.saved).substr(5, 5) + "  ";
    return text::shorten((list.width > 50 ? day : "") + study_words(saved.study), list.width - 2);
  });
  const model::Study& chosen = studies_[cursor_.row()].study;
  const BoardView view = view_of(chosen.game().position(), {.starter = chosen.starter()});
  const Rect beside{list.right() + 2, body.y, body.right() - list.right() - 2, body.height};
  if (const auto layout = fit_board(view.size(), beside)) draw_board(canvas, *layout, view);
}

std::vector<Prompt> StudiesScreen::prompts() const {
  std::vector<Prompt> prompts;
  if (!studies_.empty()) {
    prompts = {{"↑↓", "choose", {}, Need::Handy},
               {"enter", "open", key::enter, Need::Vital},
               {"x", "delete", U'x', Need::Usual}};
  }
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "back"));
  return prompts;
}

}  // namespace connect4::ui
