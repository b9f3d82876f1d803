// The table of settings: the kinds of value, then the rows, then what can be done with a row.
#include <algorithm>

#include "model/stats.hpp"
#include "store/settings.hpp"
#include "store/values.hpp"

namespace connect4::store {
namespace {

using model::Seat;
using model::Settings;
using model::Way;
using Kind = Setting::Kind;
using Scope = Setting::Scope;
using Word = std::string_view;
using Words = Setting::Words;

auto always(Words words) {
  return [words = std::move(words)](const Settings&) { return words; };
}

Words numbers(int least, int most) {
  Words words;
  for (int number = least; number <= most; ++number) words.push_back(std::to_string(number));
  return words;
}

/// Whether the bot was chosen by its rating.
bool has_numbered_bot(const Settings& s) {
  return s.way != Way::Hotseat && !s.bot.adaptive && std::holds_alternative<Rating>(s.bot.strength);
}

// A + makes a lambda a plain function. Those share one std::function, which is slow to compile.

Kind flag_kind(bool Settings::*member) {
  return {"yes|no", [=](Settings& s, Word word) { s.*member = read_flag(word); },
          [=](const Settings& s) { return flag_text(s.*member); }, always({"yes", "no"})};
}

Kind folder_kind(std::string Settings::*member) {
  const auto read = [=](Settings& s, Word word) {
    s.*member = word.starts_with("~/") ? os::environment_variable("HOME").append(word.substr(1))
                                       : std::string(word);
  };
  return {"FOLDER", read, [=](const Settings& s) { return s.*member; }};
}

Kind opponent_kind() {
  static const Words words = {"bot", "hotseat"};
  return {
      "bot|hotseat",
      +[](Settings& s, Word word) { s.way = model::ways[read_choice(word, words, "opponent")]; },
      +[](const Settings& s) { return words[s.way == Way::Hotseat ? 1 : 0]; }, always(words),
      +[](const Settings& s) { return s.way == Way::Hotseat ? "Hot-seat" : "Bot"; }};
}

Kind level_kind() {
  // One scale, with the named levels in their places among the ratings.
  const auto steps = +[](const Settings& s) {
    constexpr int stride = 100;
    Words words = {"adaptive"};
    for (int value = lowest_rating.value; value <= rating_of(levels.back()).value; ++value) {
      const auto* named =
          std::ranges::find(levels, value, [](Level each) { return rating_of(each).value; });
      const bool is_present =
          has_numbered_bot(s) && model::rating_of(s.bot.strength).value == value;
      if (named != levels.end()) words.push_back(computer_text({*named}));
      if (is_present ||
          (named == levels.end() && value % stride == 0 && value <= highest_rating.value))
        words.push_back(std::to_string(value));
    }
    return words;
  };
  const auto show = +[](const Settings& s) {
    std::string name = text::capitalised(computer_text(s.bot));
    if (s.bot.adaptive || has_numbered_bot(s)) return name;
    return name + " (" + std::to_string(model::rating_of(s.bot.strength).value) + ")";
  };
  const auto choices = [] {
    Words words = level_names();
    words.insert(words.end(), {"adaptive", "or a rating such as 1250"});
    return words;
  };
  return {"LEVEL",
          +[](Settings& s, Word word) { s.bot = read_computer(word); },
          +[](const Settings& s) { return computer_text(s.bot); },
          steps,
          show,
          choices};
}

Kind rating_kind() {
  return {"N", level_kind().read, +[](const Settings& s) {
            return std::to_string(model::rating_of(s.bot.strength).value);
          }};
}

Kind starter_kind() {
  const auto read = +[](Settings& s, Word word) {
    s.choices().opponent_starts = word == "2" || (word != "1" && read_starter(word));
  };
  return {"you|bot", read,
          +[](const Settings& s) { return s.choices().opponent_starts ? "bot" : "you"; },
          always({"you", "bot"}),
          +[](const Settings& s) { return lineup_for(s).name(lineup_for(s).starter); }};
}

Kind variant_kind() {
  return {"VARIANT",
          +[](Settings& s, Word word) { s.variant = &read_variant(word); },
          +[](const Settings& s) { return std::string(s.variant->name); },
          always(variant_names()),
          +[](const Settings& s) { return std::string(s.variant->title); },
          variant_names};
}

Kind size_kind() {
  return {"WxH", +[](Settings& s, Word word) { s.size = read_size(word); },
          +[](const Settings& s) { return size_text(s.size); }, nullptr,
          +[](const Settings& s) { return size_text(s.rules().size()); }};
}

Kind side_kind(int Size::*side) {
  return {"N",
          [=](Settings& s, Word word) { s.size.*side = read_number(word, min_side, max_side); },
          [=](const Settings& s) { return std::to_string(s.size.*side); },
          always(numbers(min_side, max_side))};
}

Kind line_kind() {
  return {"N",
          +[](Settings& s, Word word) { s.connect = read_number(word, min_connect, max_connect); },
          +[](const Settings& s) { return std::to_string(s.connect); },
          +[](const Settings& s) { return numbers(min_connect, s.longest_line()); }};
}

Kind name_kind(Seat seat) {
  return {"NAME", [=](Settings& s, Word word) { s.set_name(seat, read_name(word)); },
          [=](const Settings& s) { return s.name(seat); }, nullptr,
          [=](const Settings& s) { return lineup_for(s).name(seat); }};
}

Kind theme_kind() {
  return {"THEME",
          +[](Settings& s, Word word) { s.theme = read_theme(word); },
          +[](const Settings& s) { return theme_text(s.theme); },
          always(theme_names()),
          nullptr,
          theme_names};
}

Kind term_kind(const TermField& field) {
  Kind kind{field.argument, [&field](Settings& s, Word word) { field.read(s.terms(), word); },
            [&field](const Settings& s) { return field.write(s.terms()); },
            always(words_of(field.usual))};
  if (field.show != nullptr)
    kind.show = [&field](const Settings& s) { return field.show(s.terms()); };
  return kind;
}

Kind second_clock_kind() {
  const auto read = +[](Settings& s, Word word) {
    const model::TimeControl theirs = read_clock(word).value_or(model::TimeControls())[1];
    s.terms().set_control(Seat::Two, theirs);
  };
  return {"", read, +[](const Settings& s) { return control_text(s.terms().controls()[1]); },
          always(words_of(usual_clocks))};
}

Kind marked_kind(Seat seat) {
  // It is only read: the threats are written as a part of the person's handicap.
  return {"yes|no", [=](Settings& s, Word word) {
            const std::string name = model::Lineup{.names = s.names}.name(seat);
            model::Handicap handicap = s.handicaps.of(name);
            handicap.threats = read_flag(word);
            s.handicaps.set(name, handicap);
          }};
}

Setting::Text says(std::string_view words) {
  return [words](const Settings&) { return std::string(words); };
}

bool has_bot(const Settings& s) {
  return s.way != Way::Hotseat;
}

bool has_two_people(const Settings& s) {
  return s.way == Way::Hotseat;
}

bool is_resizable(const Settings& s) {
  return s.variant->resizable;
}

std::string board_obstacle(const Settings& s) {
  return is_resizable(s) ? ""
                         : std::string(s.variant->title) + " has a board and a line of its own";
}

std::string opening_obstacle(const Settings& s) {
  if (!s.terms().fair_opening) return {};
  if (!lineup_for(s).terms.fair_opening) return "a head start takes its place";
  // Finding one takes a search, and a menu asks each time that it is drawn.
  thread_local std::pair<Rules, bool> last_asked{Rules(), true};
  if (last_asked.first != s.rules())
    last_asked = {s.rules(), fair_opening(s.rules(), 0).has_value()};
  return last_asked.second ? "" : "no opening is proved drawn in " + rules_text(s.rules());
}

std::string starter_help(const Settings& s) {
  const bool has_head_start = lineup_for(s).terms.head_start != model::HeadStart::None;
  return has_head_start ? "Whoever has the head start starts every game."
                        : "In a rematch, the other side starts.";
}

std::string opponent_help(const Settings& s) {
  return has_two_people(s) ? "Two people take turns at this keyboard." : "Play the computer.";
}

std::string level_help(const Settings& s) {
  if (s.bot.adaptive) return "Follows your rating, for an even game every time.";
  const Level* level = std::get_if<Level>(&s.bot.strength);
  if (level == nullptr) return "A rating: 200 points more win about three games in four.";
  static constexpr std::array<const char*, levels.size()> descriptions = {
      "For someone who has just learnt the rules.", "Likes the centre, and sees some traps.",
      "Plans well ahead, but has its off days.", "Thinks for up to a second, and seldom slips.",
      "Never errs on 7x6 Classic. Elsewhere, it says when it may."};
  return descriptions[static_cast<std::size_t>(*level)];
}

std::string variant_help(const Settings& s) {
  return std::string(s.variant->summary);
}

std::vector<Setting> rows_for_the_game() {
  const Setting::Text side_help = says("The usual board is 7 wide and 6 high.");
  const Setting::Text name_help = says("Press Enter, then type a name.");
  return {
      {"opponent", "Opponent", opponent_kind(), Scope::Game, opponent_help},
      {"level", "Level", level_kind(), Scope::Game, level_help, "level", has_bot},
      {"rating", "Rating", rating_kind(), Scope::Game,
       says("200 points more win about three games in four."), "", has_numbered_bot},
      {"first", "Starts", starter_kind(), Scope::Game, starter_help},
      {"rules", "Rules", variant_kind(), Scope::Game, variant_help, "variant"},
      {"size", "Size", size_kind(), Scope::Game, says("The board's width and height."), "size",
       is_resizable, board_obstacle},
      {"width", "Width", side_kind(&Size::width), Scope::Game, side_help, "", is_resizable,
       board_obstacle},
      {"height", "Height", side_kind(&Size::height), Scope::Game, side_help, "", is_resizable,
       board_obstacle},
      {"connect", "Line", line_kind(), Scope::Game, says("How many discs make a line."), "connect",
       is_resizable, board_obstacle},
      {"name", "Name", name_kind(Seat::One), Scope::Name, name_help, "name1"},
      {"name2", "Name 2", name_kind(Seat::Two), Scope::Name, name_help, "name2", has_two_people},
      {"theme", "Theme", theme_kind(), Scope::Look,
       says("The colours of the board and the discs.")},
  };
}

std::vector<Setting> rows_for_the_terms() {
  std::vector<Setting> rows;
  for (const TermField& field : term_fields()) {
    if (field.label.empty()) continue;
    rows.push_back({field.key, field.label, term_kind(field), Scope::Terms, says(field.help)});
    if (field.key == "opening") rows.back().obstacle = opening_obstacle;
    if (field.key != "clock") continue;
    rows.push_back({"odds", "Clock 2", second_clock_kind(), Scope::Terms,
                    says("The other side's clock. Make it differ to give odds."), "",
                    [](const Settings& s) { return s.terms().clock.has_value(); }});
  }
  return rows;
}

std::vector<Setting> other_rows() {
  return {
      {"ascii", "ASCII", flag_kind(&Settings::ascii), Scope::Look, says("Send nothing but ASCII.")},
      {"animation", "Animation", flag_kind(&Settings::animation), Scope::Look,
       says("Discs fall, on the full screen.")},
      {"bell", "Bell", flag_kind(&Settings::bell), Scope::Look,
       says("Ring when it becomes your turn against someone else.")},
      {"mouse", "Mouse", flag_kind(&Settings::mouse), Scope::Look,
       says("The mouse plays, on the full screen, from the next start.")},
      {"confirm", "Confirm", flag_kind(&Settings::confirm), Scope::Look,
       says("In the club, a move by correspondence is made only once you confirm it.")},
      {"rated", "Rated", flag_kind(&Settings::rated), Scope::Look,
       says("Whether your next challenges in the club count for the ladder.")},
      {"quiet", "", flag_kind(&Settings::quiet), Scope::File},
      {"marked1", "", marked_kind(Seat::One), Scope::File},
      {"marked2", "", marked_kind(Seat::Two), Scope::File},
      {"club", "", folder_kind(&Settings::club), Scope::File},
  };
}

std::vector<Setting> rows_where(bool (*is_wanted)(const Setting&)) {
  std::vector<Setting> wanted;
  for (const auto& rows : {rows_for_the_game(), rows_for_the_terms(), other_rows()}) {
    for (const Setting& row : rows) {
      if (is_wanted(row)) wanted.push_back(row);
    }
  }
  return wanted;
}

}  // namespace

std::optional<model::Seat> Setting::name_of() const {
  if (scope != Scope::Name) return std::nullopt;
  return name == "name" ? Seat::One : Seat::Two;
}

bool Setting::is_kept_by_way() const {
  return scope == Scope::Terms || scope == Scope::Name || name == "first";
}

std::string Setting::value(const Settings& settings) const {
  const std::string shown =
      kind.show ? kind.show(settings) : text::capitalised(kind.write(settings));
  return shown + (applies(settings) && !warning(settings).empty() ? " (unused)" : "");
}

std::string Setting::description(const Settings& settings) const {
  const std::string words = warning(settings);
  return words.empty() ? help(settings) : words;
}

std::string Setting::warning(const Settings& settings) const {
  if (obstacle == nullptr || kind.write(settings) == kind.write({})) return {};
  const std::string cause = obstacle(settings);
  if (cause.empty()) return {};
  return std::string(label) + " " + kind.write(settings) + " is not used: " + cause + ".";
}

void Setting::read(Settings& settings, std::string_view word) const {
  Settings changed = settings;
  kind.read(changed, word);
  if (const std::string cause = obstacle != nullptr ? obstacle(changed) : ""; !cause.empty())
    throw BadValue(cause);
  if (name == "connect") read_number(word, min_connect, changed.longest_line());
  // Whoever chooses a bot wants to play it.
  if (name == "level" || name == "rating") changed.way = Way::Bot;
  changed.shorten_line_to_fit();
  settings = changed;
}

void Setting::step(Settings& settings, int step) const {
  kind.read(settings, stepped(kind.write(settings), kind.steps(settings), step));
  settings.shorten_line_to_fit();
}

std::span<const Setting> menu_settings() {
  static const auto rows = rows_where([](const Setting& row) { return row.scope != Scope::File; });
  return rows;
}

const Setting& menu_setting(std::string_view name) {
  return *std::ranges::find(menu_settings(), name, &Setting::name);
}

std::span<const Setting> settings_table() {
  static const auto rows = rows_where(
      [](const Setting& row) { return row.scope != Scope::File && !row.kind.argument.empty(); });
  return rows;
}

std::span<const Setting> kept_settings() {
  static const auto rows = rows_where([](const Setting& row) { return !row.key.empty(); });
  return rows;
}

const Setting* setting_named(std::string_view name) {
  const auto found = std::ranges::find(settings_table(), name, &Setting::name);
  return found != settings_table().end() ? &*found : nullptr;
}

std::vector<std::string> new_warnings(const Settings& before, const Settings& after) {
  std::vector<std::string> warnings;
  for (const Setting& setting : kept_settings()) {
    std::string words = setting.warning(after);
    if (!words.empty() && words != setting.warning(before)) warnings.push_back(std::move(words));
  }
  return warnings;
}

std::string stepped(std::string_view word, const std::vector<std::string>& words, int step) {
  const auto found = std::ranges::find(words, word);
  if (found == words.end()) return step > 0 ? words.front() : words.back();
  return words[(found - words.begin() + step + std::ssize(words)) % std::ssize(words)];
}

void step_name(Settings& settings, model::Seat seat, std::vector<std::string> people, int step) {
  std::erase(people, settings.name(other(seat)));
  people.emplace_back();
  settings.set_name(seat, stepped(settings.name(seat), people, step));
}

}  // namespace connect4::store
