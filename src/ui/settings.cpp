#include "ui/settings.hpp"

#include <algorithm>

#include "model/stats.hpp"
#include "play/new_games.hpp"
#include "store/values.hpp"
#include "text/words.hpp"

namespace connect4::ui {
namespace {

using model::Settings;
using Scope = Setting::Scope;
using Word = std::string_view;

int cycled(int value, int step, int least, int most) {
  const int count = most - least + 1;
  return least + (value - least + step + count) % count;
}

/// From a value that is not among the items, a step forward goes to the first.
template <class Items, class Item>
void cycle(Item& item, const Items& items, int step) {
  const int count = static_cast<int>(items.size());
  const int at = static_cast<int>(std::ranges::find(items, item) - items.begin());
  item = items.begin()[at == count && step > 0 ? 0 : cycled(at, step, 0, count - 1)];
}

bool has_bot(const Settings& s) {
  return !s.hotseat;
}

bool has_two_people(const Settings& s) {
  return s.hotseat;
}

bool is_resizable(const Settings& s) {
  return s.variant->resizable;
}

bool has_numbered_bot(const Settings& s) {
  return has_bot(s) && !s.bot.adaptive && std::holds_alternative<Rating>(s.bot.strength);
}

std::string level_description(const Settings& s) {
  if (s.bot.adaptive) return "Follows your rating, for an even game every time.";
  if (has_numbered_bot(s)) return "Any strength, set by its rating.";
  static constexpr std::array<const char*, levels.size()> descriptions = {
      "For someone who has just learnt the rules.", "Likes the centre, and sees some traps.",
      "Plans well ahead, but has its off days.", "Thinks for up to a second, and seldom slips.",
      "Never errs on 7x6 Classic. Elsewhere, it says when it may."};
  const Level level = std::get<Level>(s.bot.strength);
  return descriptions[static_cast<std::size_t>(level)] +
         (" Rated " + std::to_string(rating_of(level).value) + ".");
}

void step_level(Settings& s, int step) {
  std::vector<model::Computer> bots = {store::read_computer("adaptive")};
  for (const Level level : levels) bots.push_back({level});
  bots.push_back(has_numbered_bot(s) ? s.bot : model::Computer{Rating{1000}});
  cycle(s.bot, bots, step);
}

void step_rating(Settings& s, int step) {
  constexpr int stride = 50;
  int& rating = std::get<Rating>(s.bot.strength).value;
  rating = stride * cycled(rating / stride, step, lowest_rating.value / stride,
                           highest_rating.value / stride);
}

void read_level(Settings& s, Word word) {
  s.bot = store::read_computer(word);
  s.hotseat = false;
}

void resize(Settings& s, Size size, int connect) {
  if (!s.variant->resizable)
    throw Error(std::string(s.variant->title) + " has a board and a line of its own");
  s.size = size;
  s.connect = std::min(connect, s.longest_line());
}

template <int Size::*Side>
constexpr Setting side_setting(Word name, Word label) {
  return {name,
          "N",
          label,
          Scope::Game,
          [](const Settings& s) { return std::to_string(s.size.*Side); },
          [](const Settings&) { return std::string("The usual board is 7 wide and 6 high."); },
          [](Settings& s, Word word) {
            Size size = s.size;
            size.*Side = store::read_number(word, min_side, max_side);
            resize(s, size, s.connect);
          },
          [](Settings& s, int step) {
            s.size.*Side = cycled(s.size.*Side, step, min_side, max_side);
            resize(s, s.size, s.connect);
          },
          is_resizable};
}

template <model::Seat Which>
constexpr Setting name_setting(Word name, Word label, bool (*matters)(const Settings&)) {
  return {name,
          "NAME",
          label,
          Scope::Name,
          [](const Settings& s) { return play::lineup_for(s).name(Which); },
          [](const Settings&) { return std::string("Press Enter, then type a name."); },
          [](Settings& s, Word word) { s.names[index(Which)] = store::read_name(word); },
          nullptr,
          matters};
}

template <bool Settings::*Flag>
constexpr Setting flag_setting(Word name, Word label, std::string (*description)(const Settings&)) {
  return {name,
          "yes|no",
          label,
          Scope::Look,
          [](const Settings& s) { return text::capitalised(store::flag_text(s.*Flag)); },
          description,
          [](Settings& s, Word word) { s.*Flag = store::read_flag(word); },
          [](Settings& s, int) { s.*Flag = !(s.*Flag); }};
}

std::string clock_value(const Settings& s, model::Seat seat) {
  if (!s.terms.clock) return "Off";
  const model::TimeControl& control = (*s.terms.clock)[index(seat)];
  return store::clock_text(model::TimeControls{control, control});
}

void step_clock(Settings& s, int step, model::Seat seat) {
  std::vector<std::string> usual = {"Off", "5s", "15s", "30s", "1+1", "2+3", "5+3", "10+5"};
  if (seat == model::Seat::Two) usual.erase(usual.begin());
  std::string chosen = clock_value(s, seat);
  cycle(chosen, usual, step);
  const auto both = store::read_clock(chosen);
  if (seat == model::Seat::One) s.terms.clock = both;
  if (seat == model::Seat::Two) (*s.terms.clock)[1] = (*both)[1];
}

const std::vector<std::string>& marks_choices() {
  static const std::vector<std::string> words = {"off", "1", "2", "both"};
  return words;
}

int marks_of(const Settings& s) {
  return (s.marked[0] ? 1 : 0) + (s.marked[1] ? 2 : 0);
}

void set_marks(Settings& s, std::size_t marks) {
  s.marked = {(marks & 1) != 0, (marks & 2) != 0};
}

std::string marks_value(const Settings& s) {
  if (s.marked[0] == s.marked[1]) return s.marked[0] ? "Both" : "Off";
  return play::lineup_for(s).name(s.marked[0] ? model::Seat::One : model::Seat::Two);
}

#define SAYS(words) [](const Settings&) { return std::string(words); }

constexpr auto setting_table = std::to_array<Setting>({
    {"opponent", "bot|hotseat", "Opponent", Scope::Game,
     [](const Settings& s) { return std::string(s.hotseat ? "Hot-seat" : "Bot"); },
     [](const Settings& s) {
       return std::string(s.hotseat ? "Two people take turns at this keyboard."
                                    : "Play the computer.");
     },
     [](Settings& s, Word word) {
       s.hotseat = store::read_choice(word, {"bot", "hotseat"}, "opponent") == 1;
     },
     nullptr},
    {"level", "LEVEL", "Level", Scope::Game,
     [](const Settings& s) {
       return has_numbered_bot(s) ? "By rating" : text::capitalised(store::computer_text(s.bot));
     },
     level_description, read_level, step_level, has_bot,
     [] {
       std::vector<std::string> words = store::level_names();
       words.insert(words.end(), {"adaptive", "or a rating such as 1250"});
       return words;
     }},
    {"rating", "N", "Rating", Scope::Game,
     [](const Settings& s) { return std::to_string(model::rating_of(s.bot.strength).value); },
     SAYS("200 points more win about three games in four."), read_level, step_rating,
     has_numbered_bot},
    {"first", "you|bot", "Starts", Scope::Game,
     [](const Settings& s) { return play::lineup_for(s).name(play::lineup_for(s).starter); },
     SAYS("In a rematch, the other side starts."),
     [](Settings& s, Word word) {
       s.opponent_starts = word == "2" || (word != "1" && store::read_starter(word));
     },
     [](Settings& s, int) { s.opponent_starts = !s.opponent_starts; }},
    {"rules", "VARIANT", "Rules", Scope::Game,
     [](const Settings& s) { return std::string(s.variant->title); },
     [](const Settings& s) { return std::string(s.variant->summary); },
     [](Settings& s, Word word) { s.variant = &store::read_variant(word); },
     [](Settings& s, int step) { cycle(s.variant, variants(), step); }, nullptr,
     store::variant_names},
    {"size", "WxH", "Size", Scope::Game,
     [](const Settings& s) { return store::size_text(s.rules().size()); },
     SAYS("The board's width and height."),
     [](Settings& s, Word word) { resize(s, store::read_size(word), s.connect); }, nullptr,
     is_resizable},
    side_setting<&Size::width>("width", "Width"),
    side_setting<&Size::height>("height", "Height"),
    {"connect", "N", "Line", Scope::Game,
     [](const Settings& s) { return std::to_string(s.connect); },
     SAYS("How many discs make a line."),
     [](Settings& s, Word word) {
       resize(s, s.size, store::read_number(word, min_connect, s.longest_line()));
     },
     [](Settings& s, int step) {
       s.connect = cycled(s.connect, step, min_connect, s.longest_line());
     },
     is_resizable},
    name_setting<model::Seat::One>("name", "Name", nullptr),
    name_setting<model::Seat::Two>("name2", "Name 2", has_two_people),
    {"theme", "THEME", "Theme", Scope::Look,
     [](const Settings& s) { return text::capitalised(store::theme_text(s.theme)); },
     SAYS("The colours of the board and the discs."),
     [](Settings& s, Word word) { s.theme = store::read_theme(word); },
     [](Settings& s, int step) { cycle(s.theme, model::themes, step); }, nullptr,
     store::theme_names},
    {"best-of", "N|off", "Match", Scope::Game,
     [](const Settings& s) {
       return s.terms.best_of > 0 ? "Best of " + std::to_string(s.terms.best_of) : "Open";
     },
     SAYS("Play on for as long as you like, or to a winner."),
     [](Settings& s, Word word) { s.terms.best_of = store::read_best_of(word); },
     [](Settings& s, int step) {
       cycle(s.terms.best_of, std::array{0, 2, 3, 4, 5, 7, 9}, step);
     }},
    {"clock", "CLOCK|off", "Clock", Scope::Game,
     [](const Settings& s) { return clock_value(s, model::Seat::One); },
     SAYS("15s is for every move; 2+3 is two minutes, and three seconds more a move."),
     [](Settings& s, Word word) { s.terms.clock = store::read_clock(word); },
     [](Settings& s, int step) { step_clock(s, step, model::Seat::One); }},
    {"clock2", "CLOCK", "Clock 2", Scope::Game,
     [](const Settings& s) { return clock_value(s, model::Seat::Two); },
     SAYS("The other side's clock. Make it differ to give odds."),
     [](Settings& s, Word word) {
       const auto theirs = store::read_clock(word);
       if (!s.terms.clock || !theirs) throw Error("odds need a clock on both sides");
       (*s.terms.clock)[1] = (*theirs)[1];
     },
     [](Settings& s, int step) { step_clock(s, step, model::Seat::Two); },
     [](const Settings& s) { return s.terms.clock.has_value(); }},
    {"opening", "fair|empty", "Opening", Scope::Game,
     [](const Settings& s) { return text::capitalised(store::opening_text(s.terms.fair_opening)); },
     SAYS("A fair one is a few discs, proved drawn, played once from each side."),
     [](Settings& s, Word word) { s.terms.fair_opening = store::read_opening(word); },
     [](Settings& s, int) { s.terms.fair_opening = !s.terms.fair_opening; }},
    {"threats", "off|1|2|both", "Threats", Scope::Game, marks_value,
     SAYS("A handicap in hot-seat: this player is shown the winning slots."),
     [](Settings& s, Word word) {
       set_marks(s, store::read_choice(word, marks_choices(), "choice"));
     },
     [](Settings& s, int step) { set_marks(s, cycled(marks_of(s), step, 0, 3)); }, has_two_people},
    flag_setting<&Settings::ascii>("ascii", "ASCII", SAYS("Send nothing but ASCII.")),
    flag_setting<&Settings::animation>("animation", "Animation",
                                       SAYS("Discs fall, on the full screen.")),
    flag_setting<&Settings::bell>("bell", "Bell",
                                  SAYS("Ring when it becomes your turn against someone else.")),
    flag_setting<&Settings::mouse>(
        "mouse", "Mouse", SAYS("The mouse plays, on the full screen, from the next start.")),
});

#undef SAYS

}  // namespace

std::optional<model::Seat> Setting::name_of() const {
  if (scope != Scope::Name) return std::nullopt;
  return name == "name" ? model::Seat::One : model::Seat::Two;
}

void step_name(Settings& settings, model::Seat seat, std::vector<std::string> people, int step) {
  std::erase(people, settings.names[index(other(seat))]);
  people.emplace_back();
  cycle(settings.names[index(seat)], people, step);
}

std::span<const Setting> settings_table() {
  return setting_table;
}

const Setting* setting_named(std::string_view name) {
  const auto found = std::ranges::find(settings_table(), name, &Setting::name);
  return found != settings_table().end() ? &*found : nullptr;
}

}  // namespace connect4::ui
