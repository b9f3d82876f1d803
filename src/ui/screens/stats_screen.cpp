#include "ui/screens/stats_screen.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "text/width.hpp"
#include "ui/screens/drill_screen.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::ui {

Transition StatsScreen::handle(const Event& event) {
  return action_for(event) == Action::Practise ? open_next_step(context())
                                               : TextScreen::handle(event);
}

void StatsScreen::update() {
  archive_.update();
  habits_.update();
}

std::vector<Prompt> StatsScreen::prompts() const {
  std::vector<Prompt> prompts = TextScreen::prompts();
  if (const std::optional<model::Habit> habit = context().tutor.commonest())
    prompts.insert(prompts.begin(),
                   prompt_for(Action::Practise, Need::Main, practice_words(*habit)));
  return prompts;
}

TextScreen::Lines StatsScreen::lines(Size body, const Look& look) const {
  if (!archive_.stats()) return {{{0, "Counting..."}}};
  const std::u32string_view bars = look.shapes == Shapes::AllBlocks ? U" ▁▂▃▄▅▆▇█"
                                   : look.shapes == Shapes::HalfBlocks ? U" ▄█"
                                                                       : ascii_bars;
  const std::u32string drawn = U"0123456789" + std::u32string(bars);
  const auto is_graph = [&drawn](const std::string& line) {
    return text::decode(line).find_first_not_of(drawn) == std::u32string::npos;
  };
  std::vector<std::string> all = stats_lines(*archive_.stats(), body.width, bars);
  const std::optional<model::Habits>& habits = context().tutor.habits();
  std::vector<std::string> section =
      habits ? habit_lines(*habits) : std::vector<std::string>{"Looking for your habits..."};
  section.insert(section.begin(), "");
  // After the ratings: before the first heading, and the gap above it.
  const auto heading = std::ranges::find_if(
      all, [&](const std::string& line) { return line.ends_with(':') && !is_graph(line); });
  all.insert(heading == all.end() ? heading : heading - 1, section.begin(), section.end());
  Lines rows;
  for (const std::string& line : all) {
    const std::vector<std::string> parts =
        text::width(line) <= body.width ? std::vector{line} : text::wrap(line, body.width);
    const Style style = is_graph(line)        ? Style{Ink::Good}
                        : line.ends_with(':') ? style::strong
                                              : style::plain;
    for (const std::string& part : parts) rows.push_back({{0, part, style}});
  }
  return rows;
}

Help StatsScreen::help() const {
  return Screen::help().on("Stats",
                           "These figures are worked out from the games in History. Your rating "
                           "moves only with games against the bot in which you had no help.");
}

}  // namespace connect4::ui
