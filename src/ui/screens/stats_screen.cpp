#include "ui/screens/stats_screen.hpp"

#include "text/width.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::ui {

TextScreen::Lines StatsScreen::lines(Size body, const Look& /*look*/) const {
  if (!archive_.stats()) return {{{0, "Counting..."}}};
  Lines rows;
  for (const std::string& line : stats_lines(*archive_.stats(), body.width)) {
    const std::vector<std::string> parts =
        text::width(line) <= body.width ? std::vector{line} : text::wrap(line, body.width);
    for (const std::string& part : parts) rows.push_back({{0, part}});
  }
  return rows;
}

void StatsScreen::draw(Canvas& canvas) const {
  TextScreen::draw(canvas);
  canvas.notes = {.subject = "Stats",
                  .about =
                      "These figures are worked out from the games in History. Your rating "
                      "moves only with games against the bot in which you had no help."};
}

}  // namespace connect4::ui
