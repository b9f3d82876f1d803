// The manual is held to the program.
#include <doctest/doctest.h>

#include "cli/arguments.hpp"
#include "cli/club_admin.hpp"
#include "cli/commands.hpp"
#include "cli/man_page.hpp"
#include "connect4/notation.hpp"
#include "play/replay.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"
#include "ui/keys.hpp"
#include "ui/lines/arrange_talk.hpp"
#include "ui/lines/drill_talk.hpp"
#include "ui/lines/general_commands.hpp"
#include "ui/lines/review_talk.hpp"
#include "ui/lines/show_talk.hpp"
#include "ui/lines/study_talk.hpp"
#include "ui/lines/table_talk.hpp"
#include "ui/screens/club_screens.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/study_screen.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// The commands that an entry under LINE BY LINE lists.
Terms typed_under(std::string_view tag) {
  Terms terms;
  for (const ManEntry& entry : entries_of("connect4(6)")) {
    if (entry.section != "LINE BY LINE" || entry.tag != tag) continue;
    for (const std::string_view line : text::split(entry.body, '\n')) {
      for (const std::string& bold : bold_in(line)) terms.emplace(text::split(bold, ' ').front());
    }
  }
  return terms;
}

template <class Items>
Terms names_of_all(const Items& items) {
  Terms names;
  for (const auto& item : items) names.emplace(item.name);
  return names;
}

void check_same(std::string_view place, const Terms& in_manual, const Terms& in_program) {
  INFO(place);
  CHECK(text::join({in_manual.begin(), in_manual.end()}, " ") ==
        text::join({in_program.begin(), in_program.end()}, " "));
}

/// Each letter that the screen offers is a tag there, unless it does what it does in a game.
void check_keys(const ui::Screen& screen, const Terms& tags, std::string_view as_in_a_game) {
  for (const ui::Prompt& prompt : screen.prompts()) {
    if (prompt.keys.size() == 1 && !contains(as_in_a_game, prompt.keys))
      CHECK_MESSAGE(tags.contains(prompt.keys), prompt.keys, " ", prompt.label);
  }
}

/// Runs each line that starts with "$ connect4", and compares its output with the lines after it.
int check_examples(const std::string& path) {
  const std::string page = without_escapes(path);
  const auto lines = text::split(page, '\n');
  int count = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (!line->starts_with("$ ") || !contains(*line, "connect4")) continue;
    std::string expected;
    for (auto next = line + 1; !next->starts_with("$ ") && *next != ".EE" && *next != "```"; ++next)
      expected.append(*next) += '\n';
    const Home home;
    const std::string script = R"(connect4() { "$0" "$@"; }; )" + std::string(line->substr(2));
    const Result result =
        run({"sh", "-c", script, connect4_command()[0]}, "", {{"HOME", home.path()}});
    INFO(script);
    CHECK(result.status == 0);
    CHECK(result.out == expected);
    ++count;
  }
  return count;
}

}  // namespace

TEST_CASE("the manual has an entry for each key of a game, and for no other") {
  std::vector<ManEntry> keys = entries_of("connect4(6)");
  std::erase_if(keys, [](const ManEntry& entry) { return entry.section != "KEYS"; });
  CHECK(keys.size() == ui::bindings().size());
  for (const ui::Binding& binding : ui::bindings()) {
    const auto entry = std::ranges::find(keys, ".B " + std::string(binding.names), &ManEntry::tag);
    CHECK_MESSAGE((entry != keys.end() && entry->body.starts_with(binding.meaning)), binding.names);
  }
}

TEST_CASE("the manual has an entry for each key of a study, a review and the lobby") {
  const Home home;
  play::Profile profile(home.folders(), 1);
  ui::Context context(profile, [] {}, {});
  context.window = {80, 24};

  model::Study branched(parse_game("445"));
  branched.go_to(1);
  branched.play(drop(0));
  branched.play(drop(0));
  branched.go_to(2);
  check_keys(ui::StudyScreen(context, {.study = branched}),
             tags_of("connect4(6)", "THE STUDY BOARD"), "iwa?q");

  ui::ReviewScreen review(context, model::Record{parse_game("4455667")});
  const auto offers_answer = [&review] {
    review.update();
    return std::ranges::count(review.prompts(), "s", &ui::Prompt::keys) > 0;
  };
  wait_until(offers_answer, [] { return "a review"; });
  check_keys(review, tags_of("connect4(6)", "A review"), "w?q");
  review.handle(ui::Key{'s'});
  check_keys(review, tags_of("connect4(6)", "A review"), "w?q");

  profile.club = {home.path(), true, "key"};
  ui::LobbyScreen lobby(context);
  lobby.update();
  check_keys(lobby, tags_of("connect4-club(7)", "PLAYING"), "?q");
}

TEST_CASE("the manual has each level, with its rating") {
  const std::vector<ManEntry> entries = entries_of("connect4(6)");
  for (const Level level : levels) {
    const std::string name(to_string(level));
    const auto is_right = [&](const ManEntry& entry) {
      return std::ranges::count(bold_in(entry.tag), name) > 0 &&
             contains(entry.body, std::to_string(rating_of(level).value));
    };
    CHECK_MESSAGE(std::ranges::any_of(entries, is_right), name);
  }
}

TEST_CASE("each command and each of its options has an entry, in its own page or the main one") {
  // These are for playing too, but a player need not read of them.
  const std::map<std::string, std::string_view> elsewhere = {
      {"--timeout", "connect4-scripting(7)"},
      {"--zero-based", "connect4-scripting(7)"},
      {"--bottom-first", "connect4-scripting(7)"},
      {"--address", "connect4-hosting(7)"},
      {"--club", "connect4-club(7)"}};
  const Terms usual = tags_of("connect4(6)");
  Terms real;
  for (const cli::Command& command : cli::commands()) {
    INFO(command.name);
    const Terms own = tags_of(command.manual);
    const std::string name(command.name);
    CHECK((name.empty() || tags_of(command.manual, "COMMANDS").contains(name) ||
           tags_of("connect4(6)", "PLAYING").contains(name)));
    for (const cli::Option& option : cli::options()) {
      const std::string flag = std::string("--") + option.name;
      real.insert(flag);
      if (!command.takes(option.name)) continue;
      const bool is_moved = command.manual == "connect4(6)" && elsewhere.contains(flag);
      const Terms& page = is_moved ? tags_of(elsewhere.at(flag)) : own;
      CHECK_MESSAGE((page.contains(flag) || usual.contains(flag)), flag);
    }
  }
  for (const cli::Command& command : cli::commands()) {
    for (const std::string& word : tags_of(command.manual))
      CHECK_MESSAGE((!word.starts_with("--") || real.contains(word)), word);
  }
}

TEST_CASE(
    "the manual has an entry for each of the club's commands, and a section for each variant") {
  const std::vector<std::string> names = cli::club_task_names();
  check_same("tasks", tags_of("connect4-club(7)", "COMMANDS"), {names.begin(), names.end()});
  check_same("typed", tags_of("connect4-club(7)", "Line by line"),
             names_of_all(ui::club_commands()));
  for (const Variant* variant : variants())
    CHECK(contains(without_escapes("man/connect4.6"), ".SS " + std::string(variant->title) + "\n"));
}

TEST_CASE("the manual lists just what can be typed in each place") {
  std::array<Terms, 2> settings;
  for (const store::Setting& setting : store::settings_table())
    settings[setting.needs_new_game() ? 0 : 1].emplace(setting.name);
  const std::map<std::string_view, Terms> places = {
      {"The board", names_of_all(ui::board_commands())},
      {"Other games", names_of_all(ui::game_commands())},
      {"Tournaments", names_of_all(ui::tournament_commands())},
      {"To improve", names_of_all(ui::training_commands())},
      {"At any time", names_of_all(ui::anytime_commands())},
      {"Settings that start a new game", settings[0]},
      {"Other settings", settings[1]},
      {"In a game", names_of_all(ui::TableTalk::all_usages())},
      {"In an exercise", names_of_all(ui::usages_of(play::Training::all_actions()))},
      {"In a review", names_of_all(ui::usages_of(play::Reviewer::all_actions()))},
      {"While a line is shown", names_of_all(ui::ShowTalk::all_usages())},
      {"In a replay", names_of_all(ui::usages_of(play::Replay::all_actions()))},
      {"In a study", names_of_all(ui::usages_of(play::StudyBoard::all_actions()))},
      {"In a set-up", names_of_all(ui::ArrangeTalk::all_usages())}};
  for (const auto& [place, names] : places) check_same(place, typed_under(place), names);
}

TEST_CASE("the examples in the README and the manual print what they show") {
  CHECK(check_examples("README.md") >= 2);
  CHECK(check_examples("man/connect4-scripting.7") >= 10);
}

TEST_CASE("the manual's bot is under ten lines, and plays whole games") {
  const std::string page = without_escapes("man/connect4-scripting.7");
  const std::size_t start = page.find("#!/bin/sh");
  const std::string source = page.substr(start, page.find(".EE", start) - start);
  CHECK(occurrences(source, "\n") < 10);
  const Home home;
  const std::string bot = "run:sh " + home.write("bot.sh", source);
  CHECK(run_connect4({"move", "--bot", bot, "", "444444"}).out == " 4\n444444 3\n");
  const Result result = run_connect4({"match", bot, "easy", "--games", "6"});
  CHECK(result.out.starts_with(bot + " against easy: "));
  CHECK(result.err.empty());
}

TEST_CASE("no line of help is wider than 80 columns") {
  for (const cli::Command& command : cli::commands()) {
    const std::string help = cli::help_for(command);
    for (const std::string_view line : text::split(help, '\n'))
      CHECK_MESSAGE(line.size() <= 80, line);
  }
}

TEST_CASE("every command has its own help, and the manual the program's version") {
  for (const cli::Command& command : cli::commands().subspan(1)) {
    const Result result = run_connect4({std::string(command.name), "--help"});
    CHECK(result.out.starts_with("Usage: connect4 " + std::string(command.name)));
    CHECK(result.out.ends_with("The manual is " + std::string(command.manual) + ".\n"));
    for (const cli::Option& option : cli::options()) {
      CHECK(contains(result.out, std::string("--") + option.name + " ") ==
            command.takes(option.name));
    }
  }
  CHECK(contains(contents_of("man/connect4.6"), text::trim(run_connect4({"--version"}).out)));
}
