#include "ui/screens/course_screen.hpp"

#include "text/width.hpp"
#include "ui/screens/drill_screen.hpp"
#include "ui/screens/page.hpp"

namespace connect4::ui {

CourseScreen::CourseScreen(Context& context, model::Course course)
    : Screen(context), syllabus_(context, std::move(course)) {
  cursor_.select(static_cast<int>(syllabus_.first_open()));
}

Rect CourseScreen::list_area() const {
  const Rect body = page_body(context().window);
  const int rows = static_cast<int>(chapters().size());
  return {body.x, body.y, std::min(body.width, 48), std::min(rows, body.height - 2)};
}

Transition CourseScreen::handle(const Event& event) {
  const bool clicked = cursor_.handle(event, static_cast<int>(chapters().size()), list_area());
  if (!clicked && !is_key(event, key::enter) && !is_key(event, ' ')) return {};
  if (!selected().exercises.empty()) {
    returning_ = true;
    return open<DrillScreen>(selected());
  }
  syllabus_.look_for_mistakes();
  return {};
}

void CourseScreen::update() {
  if (std::exchange(returning_, false) &&
      !selected().first_open(context().profile.progress.solved()))
    cursor_.select(static_cast<int>(syllabus_.first_open()));
  syllabus_.update();
}

std::string CourseScreen::tally(const model::Chapter& chapter) const {
  static constexpr std::array searches = {"", "looking...", "none"};
  if (chapter.exercises.empty()) return searches[static_cast<std::size_t>(syllabus_.search())];
  const int solved = chapter.count_solved(context().profile.progress.solved());
  const auto all = std::ssize(chapter.exercises);
  return solved == all ? "done" : std::to_string(solved) + "/" + std::to_string(all);
}

void CourseScreen::draw(Canvas& canvas) const {
  draw_title(canvas, syllabus_.course().title);
  const Rect area = list_area();
  draw_list(canvas, area, cursor_, static_cast<int>(chapters().size()), [&](int row) {
    const model::Chapter& chapter = chapters()[row];
    const int room = area.width - 4 - text::width(tally(chapter));
    return text::pad(text::shorten(chapter.title, room), room + 1) + tally(chapter);
  });
  const Rect body = page_body(canvas.size());
  const int y = area.bottom() + (body.bottom() - area.bottom() > 2 ? 1 : 0);
  canvas.write_wrapped({body.x, y, body.width, body.bottom() - y}, selected().description);
}

std::vector<Prompt> CourseScreen::prompts() const {
  return {{"↑↓", "choose", {}, Need::Handy},
          {"enter", selected().exercises.empty() ? "look" : "play", key::enter, Need::Main},
          prompt_for(Action::Menu, Need::Usual, "back"),
          prompt_for(Action::Quit, Need::Handy)};
}

}  // namespace connect4::ui
