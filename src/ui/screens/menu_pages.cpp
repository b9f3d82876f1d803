#include "ui/screens/menu_pages.hpp"

#include "play/new_games.hpp"
#include "store/values.hpp"
#include "text/words.hpp"
#include "ui/screens/course_screen.hpp"
#include "ui/screens/drill_screen.hpp"
#include "ui/screens/handicap_screen.hpp"
#include "ui/screens/history_screen.hpp"
#include "ui/screens/menu_screen.hpp"
#include "ui/screens/question_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/screens/tournament_screen.hpp"
#include "ui/words/habit_words.hpp"
#include "ui/words/handicap_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/table_words.hpp"

namespace connect4::ui {
namespace {

using Rows = std::vector<MenuRow>;

template <class Next, class... Arguments>
std::function<Transition()> opening(Context& context, const Arguments&... arguments) {
  return [&context, arguments...] { return context.open<Next>(arguments...); };
}

MenuRow game_row(std::string label, MenuPage page, Context& context) {
  const model::Settings settings = settings_on(page, context.profile.settings);
  return {std::move(label),
          "New game: " + lineup_words(model::lineup_for(settings)) + ", " +
              terms_words(settings.rules(), settings.terms()) + ".",
          [&context, settings] {
            context.profile.program.reset();
            context.profile.choose(settings);
            return context.attempt([&] { context.start(context.profile.new_game()); });
          }};
}

MenuRow handicap_row(Context& context, const model::Settings& settings) {
  const model::Lineup lineup = model::lineup_for(settings);
  const std::vector<std::string> people = {lineup.name(Seat::One), lineup.name(Seat::Two)};
  const std::vector<std::string> given = handicap_sentences(people, settings.handicaps);
  const std::string& someone =
      people[settings.handicaps.of(people[0]) != model::Handicap() ? 0 : 1];
  return {.label = "Handicap",
          .description =
              given.empty()
                  ? "For unequal players: a head start, the threats shown, or a clock of their own."
                  : text::join(given, " "),
          .choose = opening<HandicapScreen>(context, people),
          .value = given.empty()      ? "None"
                   : given.size() > 1 ? "Both"
                                      : someone};
}

MenuRow with_options(MenuRow row, MenuPage page) {
  row.options = page;
  return row;
}

MenuRow page_row(MenuPage page, std::string description, Context& context) {
  return {menu_title(page), std::move(description), opening<MenuScreen>(context, page), page};
}

void add_settings(Rows& rows, const model::Settings& settings,
                  std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    const store::Setting& setting = store::menu_setting(name);
    if (!setting.applies(settings)) continue;
    rows.push_back({.label = std::string(setting.label),
                    .description = setting.description(settings),
                    .setting = &setting,
                    .value = setting.value(settings)});
  }
}

MenuRow variants_row(Context& context) {
  const Variant* chosen = context.profile.settings.variant;
  std::vector<std::string> others;
  for (const Variant* variant : variants()) {
    if (variant != chosen) others.emplace_back(variant->title);
  }
  MenuRow row = page_row(MenuPage::Variants,
                         "Other rules to play by: " + text::join(others, ", ") + ".", context);
  if (chosen != variants().front()) row.label = "Variant: " + std::string(chosen->title);
  return row;
}

Rows variant_rows(Context& context) {
  Rows rows;
  for (const Variant* variant : variants()) {
    const auto choose = [&context, variant] {
      model::Settings settings = context.profile.settings;
      settings.variant = variant;
      context.profile.choose(settings);
      return Transition{Transition::Kind::Back};
    };
    rows.push_back({.label = std::string(variant->title),
                    .description = std::string(variant->summary),
                    .choose = choose,
                    .variant = variant});
  }
  return rows;
}

Rows main_rows(Context& context, const std::optional<store::SavedGame>& to_continue) {
  Rows rows;
  if (to_continue) {
    // It is found again, since a review from the history may have marked it as helped.
    const auto carry_on = [&] {
      context.carry_on(context.game_to_continue().value_or(*to_continue));
    };
    rows.push_back({"Continue", continue_words(context.profile, *to_continue),
                    [&context, carry_on] { return context.attempt(carry_on); }});
  }
  for (const MenuPage page : {MenuPage::Bot, MenuPage::TwoPlayers})
    rows.push_back(with_options(game_row(menu_title(page), page, context), page));
  rows.push_back({"Tournament", "For 3 to 16 people at this keyboard.",
                  [&context] { return open_tournament(context); }});
  if (context.profile.club) {
    rows.push_back({"Club", "Find an opponent, watch a game, or see the ladder.",
                    [] { return Transition{Transition::Kind::Lobby}; }});
  }
  rows.push_back(page_row(
      MenuPage::Others, "One of you hosts, and the other joins by a code, as over SSH.", context));
  rows.push_back(variants_row(context));
  rows.push_back(page_row(MenuPage::Train,
                          "Puzzles, lessons, the study board, and games from elsewhere.", context));
  rows.push_back({"History", "Your saved games, your record and your rating.",
                  opening<HistoryScreen>(context)});
  rows.push_back(page_row(MenuPage::Settings, "Your name, the colours, and the bell.", context));
  return rows;
}

Rows others_rows(Context& context) {
  const model::Settings settings = context.profile.settings.for_way(model::Way::Friend);
  Rows rows = {
      {"Host a friend",
       "Someone else logged in to this machine: " +
           terms_words(settings.rules(), settings.terms()) + ".",
       [&context] { return context.attempt([&] { context.host(); }); }},
      {"Join a friend", "Enter the code that their screen shows.", opening<JoinScreen>(context)},
      {}};
  add_rules_and_terms(rows, context, settings);
  return rows;
}

MenuRow next_step_row(Context& context) {
  const play::Tutor& tutor = context.tutor;
  const std::optional<model::Habit> habit = tutor.commonest();
  return {habit ? text::capitalised(practice_words(*habit)) : "Your next step",
          tutor.habits()
              ? next_step_words(*tutor.habits(),
                                model::lesson_for(habit, context.profile.progress.solved()))
              : "Looking through your games...",
          [&context] { return open_next_step(context); }};
}

Rows train_rows(Context& context) {
  return {{"Puzzles", "Find the win, from the plainest to the deepest.",
           opening<CourseScreen>(context, model::Subject::Puzzles)},
          {"Lessons", "Short ones, played on the board.",
           opening<CourseScreen>(context, model::Subject::Lessons)},
          {"Study board", "Play both sides with analysis on, set up a position, or share one.",
           [&context] { return context.open<StudyScreen>(play::latest_study(context.profile)); }},
          {"Load a game", "Type or paste a game or a board.", opening<LoadScreen>(context)},
          next_step_row(context)};
}

}  // namespace

void add_rules_and_terms(Rows& rows, Context& context, const model::Settings& settings) {
  // Between two people, odds are a handicap. The row stays for those who have them by seat.
  const model::TimeControls clocks = settings.terms().controls();
  const bool hides_odds = settings.way == model::Way::Hotseat && clocks[0] == clocks[1];
  for (const store::Setting& setting : store::menu_settings()) {
    if (setting.name == "odds" && hides_odds) continue;
    if (setting.scope == store::Setting::Scope::Terms) add_settings(rows, settings, {setting.name});
  }
  add_settings(rows, settings, {"rules"});
  if (!settings.variant->resizable) return;
  rows.push_back(
      page_row(MenuPage::Size, "The board's width and height, and the length of a line.", context));
  rows.back().value = store::size_text(settings.size);
  if (settings.connect != settings.variant->connect)
    rows.back().value += ", line " + std::to_string(settings.connect);
}

std::string menu_title(MenuPage page) {
  static constexpr std::array titles = {"Connect Four",
                                        "Play the bot",
                                        "Friend, same keyboard",
                                        "Friend, other terminal",
                                        "Train",
                                        "Settings",
                                        "Size",
                                        "Variants"};
  return titles[static_cast<std::size_t>(page)];
}

model::Settings settings_on(MenuPage page, const model::Settings& settings) {
  switch (page) {
    case MenuPage::Bot: return settings.for_way(model::Way::Bot);
    case MenuPage::TwoPlayers: return settings.for_way(model::Way::Hotseat);
    // The name on the page of settings is the player's own, which a friend sees.
    case MenuPage::Settings:
    case MenuPage::Others: return settings.for_way(model::Way::Friend);
    default: return settings;
  }
}

Rows menu_rows(MenuPage page, Context& context,
               const std::optional<store::SavedGame>& to_continue) {
  const model::Settings settings = settings_on(page, context.profile.settings);
  Rows rows;
  switch (page) {
    case MenuPage::Main: return main_rows(context, to_continue);
    case MenuPage::Others: return others_rows(context);
    case MenuPage::Train: return train_rows(context);
    case MenuPage::Variants: return variant_rows(context);
    case MenuPage::Size: add_settings(rows, settings, {"width", "height", "connect"}); return rows;
    case MenuPage::Settings:
      add_settings(rows, settings, {"name", "theme", "animation", "bell", "mouse", "ascii"});
      if (context.profile.club) add_settings(rows, settings, {"confirm"});
      return rows;
    case MenuPage::Bot:
    case MenuPage::TwoPlayers: break;
  }
  rows.push_back(game_row("Start", page, context));
  if (page == MenuPage::TwoPlayers) add_settings(rows, settings, {"name", "name2"});
  add_settings(rows, settings, {"level", "rating", "first"});
  if (page == MenuPage::TwoPlayers) rows.push_back(handicap_row(context, settings));
  add_rules_and_terms(rows, context, settings);
  return rows;
}

}  // namespace connect4::ui
