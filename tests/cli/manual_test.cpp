// The manual is held to the program.
#include <doctest/doctest.h>

#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "cli/man_page.hpp"
#include "connect4/notation.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "support/process.hpp"
#include "support/wait.hpp"
#include "ui/activities/activity.hpp"
#include "ui/pages/pages.hpp"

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

/// What can be typed once these lines have been.
Terms typed_after(const Words& lines) {
  const Home home;
  LineDriver driver(home);
  for (const std::string& line : lines) driver.type(line);
  Terms names;
  for (const ui::Action& action : driver.game.top().actions()) names.emplace(action.usage.name);
  names.erase("");
  return names;
}

void check_same(std::string_view place, const Terms& in_manual, const Terms& in_program) {
  INFO(place);
  CHECK(text::join({in_manual.begin(), in_manual.end()}, " ") ==
        text::join({in_program.begin(), in_program.end()}, " "));
}

/// Each letter that the screen offers is a tag there, unless it does what it does in a game.
void check_keys(const ui::App& screen, const Terms& tags, std::string_view as_in_a_game) {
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
  const Home home;
  Driver driver(home);
  // The rest aim and make moves, or work on every screen.
  Terms real = {".B Left, h", ".B Right, l", ".B Enter, Space, Down, j",
                ".B 1-9, 0",  ".B p, Up, k", ".B Tab",
                ".B =",       ".B c",        ".B ?",
                ".B Esc",     ".B q",        ".B Ctrl-L"};
  for (const ui::Action& action : ui::table_actions(driver.app)) {
    if (action.button.keys.empty()) continue;
    const std::string tag = ".B " + std::string(action.button.keys);
    real.insert(tag);
    const auto entry = std::ranges::find(keys, tag, &ManEntry::tag);
    CHECK_MESSAGE((entry != keys.end() && entry->body.starts_with(action.usage.meaning)), tag);
  }
  Terms listed;
  for (const ManEntry& entry : keys) listed.insert(entry.tag);
  check_same("keys", listed, real);
}

TEST_CASE("the manual has an entry for each key of a study, a review and the lobby") {
  const Home home;
  Driver driver(home);

  model::Study branched(parse_game("445"));
  branched.go_to(1);
  branched.play(drop(0));
  branched.play(drop(0));
  branched.go_to(2);
  ui::open_study(driver.app, {.study = branched});
  check_keys(driver.app, tags_of("connect4(6)", "THE STUDY BOARD"), "iwa?q");

  ui::open_review(driver.app, {parse_game("4455667")});
  driver.await("s answer");
  check_keys(driver.app, tags_of("connect4(6)", "A review"), "w?q");
  driver.type("s");
  check_keys(driver.app, tags_of("connect4(6)", "A review"), "w?q");

  driver.profile.club = {home.path(), true, "key"};
  driver.app.open(ui::lobby_page(driver.app));
  check_keys(driver.app, tags_of("connect4-club(7)", "PLAYING"), "?q");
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
      {"--timeout", "connect4-scripting(7)"},      {"--zero-based", "connect4-scripting(7)"},
      {"--bottom-first", "connect4-scripting(7)"}, {"--address", "connect4-hosting(7)"},
      {"--invite", "connect4-hosting(7)"},         {"--club", "connect4-club(7)"}};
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
  check_same("typed", tags_of("connect4-club(7)", "Line by line"), names_of_all(ui::club_commands));
  for (const Variant* variant : variants())
    CHECK(contains(without_escapes("man/connect4.6"), ".SS " + std::string(variant->title) + "\n"));
}

TEST_CASE("the manual lists just what can be typed in each place") {
  std::array<Terms, 2> settings;
  for (const store::Setting& setting : store::settings_table())
    settings[setting.needs_new_game() ? 0 : 1].emplace(setting.name);
  const std::map<std::string_view, Terms> places = {
      {"The board", names_of_all(ui::board_commands)},
      {"Other games", names_of_all(ui::game_commands)},
      {"Tournaments", names_of_all(ui::tournament_commands)},
      {"To improve", names_of_all(ui::training_commands)},
      {"At any time", names_of_all(ui::anytime_commands)},
      {"Settings that start a new game", settings[0]},
      {"Other settings", settings[1]},
      {"In a game", typed_after({"hotseat"})},
      {"In an exercise", typed_after({"puzzle"})},
      {"In a review", typed_after({"load 4455667", "review"})},
      {"While a line is shown", typed_after({"hotseat", "show"})},
      {"In a replay", typed_after({"hotseat", "4", "replay"})},
      {"In a study", typed_after({"study"})},
      {"In a set-up", typed_after({"study", "setup"})}};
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

TEST_CASE("help leads with the ways to play, and then the commands for scripts") {
  const std::string help = cli::help_for(cli::commands().front());
  std::size_t at = 0;
  for (const char* part : {"--hotseat", "  host", "  learn", "For scripts", "  solve", "--seed"})
    REQUIRE_MESSAGE((at = help.find(part, at)) != std::string::npos, part);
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
