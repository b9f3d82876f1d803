#include "ui/screens/stats_screen.hpp"

#include <algorithm>

#include "ui/screens/page.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::ui {

std::vector<std::string> StatsScreen::lines() const {
  if (!archive_.stats()) return {"Counting..."};
  const int width = page_body(context().window).width;
  constexpr int scale_width = 10;
  std::vector<std::string> rows;
  for (const std::string& line : stats_lines(*archive_.stats(), width - scale_width)) {
    const std::vector<std::string> parts =
        text::width(line) <= width ? std::vector{line} : text::wrap(line, width);
    rows.insert(rows.end(), parts.begin(), parts.end());
  }
  return rows;
}

int StatsScreen::last_top() const {
  return std::max(0, static_cast<int>(lines().size()) - page_body(context().window).height);
}

Transition StatsScreen::handle(const Event& event) {
  if (const std::optional<int> step = scroll_step(event, page_body(context().window).height))
    top_ = std::clamp(std::min(top_, last_top()) + *step, 0, last_top());
  return {};
}

void StatsScreen::draw(Canvas& canvas) const {
  const Rect body = page_body(canvas.size());
  draw_title(canvas, "Stats");
  canvas.notes = {.subject = "Stats",
                  .about =
                      "These figures are worked out from the games in History. Your rating "
                      "moves only with games against the bot in which you had no help."};
  const std::vector<std::string> rows = lines();
  const int count = static_cast<int>(rows.size());
  const int top = std::min(top_, last_top());
  for (int row = 0; row < std::min(body.height, count - top); ++row)
    canvas.write({body.x, body.y + row}, rows.begin()[top + row]);
  draw_scroll_signs(canvas, body, top, count);
}

std::vector<Prompt> StatsScreen::prompts() const {
  std::vector<Prompt> prompts = {prompt_for(Action::Menu, Need::Vital, "back"),
                                 prompt_for(Action::Quit, Need::Usual)};
  if (last_top() > 0) prompts.insert(prompts.begin(), {"↑↓", "scroll", key::page_down, Need::Main});
  return prompts;
}

}  // namespace connect4::ui
