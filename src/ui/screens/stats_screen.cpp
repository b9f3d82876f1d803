#include "ui/screens/stats_screen.hpp"

#include "text/unicode.hpp"
#include "text/width.hpp"
#include "ui/words/stats_words.hpp"

namespace connect4::ui {

TextScreen::Lines StatsScreen::lines(Size body, const Look& look) const {
  if (!archive_.stats()) return {{{0, "Counting..."}}};
  const std::u32string_view bars = look.shapes == Shapes::AllBlocks ? U" ▁▂▃▄▅▆▇█"
                                   : look.shapes == Shapes::HalfBlocks ? U" ▄█"
                                                                       : ascii_bars;
  const std::u32string drawn = U"0123456789" + std::u32string(bars);
  Lines rows;
  for (const std::string& line : stats_lines(*archive_.stats(), body.width, bars)) {
    const bool is_graph = text::decode(line).find_first_not_of(drawn) == std::u32string::npos;
    const std::vector<std::string> parts =
        text::width(line) <= body.width ? std::vector{line} : text::wrap(line, body.width);
    const Style style = is_graph              ? Style{Ink::Good}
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
