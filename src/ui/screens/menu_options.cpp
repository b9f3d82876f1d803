#include "ui/screens/menu_options.hpp"

#include <algorithm>

#include "ui/play/session.hpp"

namespace connect4::ui {
namespace {

using model::Settings;

int cycled(int value, int step, int least, int most) {
  const int count = most - least + 1;
  return least + (value - least + step + count) % count;
}

template <class Items, class Item>
void cycle(Item& item, const Items& items, int step) {
  const int at = static_cast<int>(std::ranges::find(items, item) - items.begin());
  item = items.begin()[cycled(at, step, 0, static_cast<int>(items.size()) - 1)];
}

std::string level_description(Level level) {
  switch (level) {
    case Level::Easy: return "For someone who has just learnt the rules.";
    case Level::Medium: return "Likes the centre, and sees some traps.";
    case Level::Hard: return "Plans well ahead, but has its off days.";
    case Level::Expert: return "Thinks for up to a second, and seldom slips.";
    case Level::Perfect: return "Never errs on 7x6 Classic. Elsewhere, it says when it may.";
  }
  return {};
}

Option side_option(const char* label, int Size::*side, const Settings& settings) {
  return {label, std::to_string(settings.size.*side), "The usual board is 7 wide and 6 high.",
          [side](Settings& s, int step) {
            s.size.*side = cycled(s.size.*side, step, min_side, max_side);
            s.connect = std::min(s.connect, s.longest_line());
          }};
}

void add_rules(std::vector<Option>& options, const Settings& settings) {
  options.push_back({"Rules", std::string(settings.variant->title),
                     std::string(settings.variant->summary),
                     [](Settings& s, int step) { cycle(s.variant, variants(), step); }});
  if (!settings.variant->resizable) return;
  options.push_back(side_option("Width", &Size::width, settings));
  options.push_back(side_option("Height", &Size::height, settings));
  options.push_back({"Line", std::to_string(settings.connect), "How many discs make a line.",
                     [](Settings& s, int step) {
                       s.connect = cycled(s.connect, step, min_connect, s.longest_line());
                     }});
}

}  // namespace

std::vector<Option> menu_options(const Settings& settings) {
  const model::Lineup lineup = new_game(settings, 0).record.lineup;
  std::vector<Option> options;
  options.push_back(
      {"Opponent", settings.hotseat ? "Hot-seat" : "Bot",
       settings.hotseat ? "Two people take turns at this keyboard." : "Play the computer.",
       [](Settings& s, int) { s.hotseat = !s.hotseat; }});
  if (!settings.hotseat) {
    options.push_back(
        {"Level", text::capitalised(to_string(std::get<Level>(settings.bot.strength))),
         level_description(std::get<Level>(settings.bot.strength)),
         [](Settings& s, int step) { cycle(std::get<Level>(s.bot.strength), levels, step); }});
  }
  options.push_back({"Starts", lineup.name(lineup.starter), "In a rematch, the other side starts.",
                     [](Settings& s, int) { s.rival_starts = !s.rival_starts; }});
  add_rules(options, settings);
  const std::string naming = "Press Enter, then type a name.";
  options.push_back(
      {settings.hotseat ? "Name 1" : "Name", lineup.name(Seat::One), naming, {}, Seat::One});
  if (settings.hotseat)
    options.push_back({"Name 2", lineup.name(Seat::Two), naming, {}, Seat::Two});
  options.push_back({"Theme", text::capitalised(store::theme_text(settings.theme)),
                     "The colours of the board and the discs.",
                     [](Settings& s, int step) { cycle(s.theme, model::themes, step); }});
  return options;
}

}  // namespace connect4::ui
