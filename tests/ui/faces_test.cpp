// The full screen and the line-by-line game are two faces of one table.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "play/training.hpp"
#include "store/settings.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "support/wait.hpp"
#include "ui/activities/activity.hpp"

using namespace connect4;
using namespace testing;

namespace {

/// One command, as keys and as a line.
struct Spelling {
  std::string keys;
  std::string line;
};

Spelling random_spelling(Random& random, const Rules& rules) {
  static const std::vector<Spelling> others = {{"u", "undo"}, {"u", "u"},       {"r", "redo"},
                                               {"n", "new"},  {"xx", "resign"}, {"f", "fill"},
                                               {"z", "pause"}};
  const std::string column = std::to_string(1 + random.below(rules.width()));
  if (random.below(6) == 0) return random.pick(others);
  if (!rules.allows(MoveKind::Pop) || random.below(4) != 0) return {column, column};
  const std::string to_the_column(std::stoul(column) - 1, 'l');
  return {std::string(max_side, 'h') + to_the_column + "p", "pop " + column};
}

/// Every saved game as its file has it, but for the date.
std::multiset<std::string> saved_by(play::Profile& profile) {
  std::multiset<std::string> games;
  for (const model::Summary& game : profile.games.list()) {
    model::Record record = profile.games.load(game.id)->record;
    record.saved = {};
    games.insert(store::format_record(record));
  }
  return games;
}

struct Faces {
  Home screen_home;
  Home line_home;
  Driver screen{screen_home};
  LineDriver lines{line_home};
};

/// Time passes only for a bot, so that clocks in hot-seat run alike in both faces.
void let_think(Driver& screen) {
  const play::Table& table = *screen.app.table();
  wait_until(
      [&] {
        const bool is_thinking = table.opponent().presence() == play::Presence::Thinking;
        screen.advance(Duration(is_thinking ? 1000 : 0));
        return !table.is_busy();
      },
      [&] { return screen.screen(); });
}

std::multiset<std::string> studies_of(play::Profile& profile) {
  std::multiset<std::string> studies;
  for (const model::SavedStudy& saved : profile.studies.list()) {
    std::string lines = to_string(saved.study.game()) + " of";
    for (const model::Study::Line& line : saved.study.lines()) lines += " " + to_string(line);
    studies.insert(lines);
  }
  return studies;
}

void compare_faces(model::Settings settings, Random& random) {
  Faces faces;
  Driver& screen = faces.screen;
  LineDriver& lines = faces.lines;
  settings.animation = false;
  if (settings.way == model::Way::Hotseat) settings.terms().clock = store::read_clock("0.5+1,4s");
  screen.profile.settings = lines.profile.settings = settings;
  screen.type("n");
  let_think(screen);
  lines.type("new");
  for (int step = 0; step < 70; ++step) {
    const bool is_asked = screen.app.table()->asks_to_fill();
    const Spelling spelling =
        is_asked ? Spelling{"n", "no"} : random_spelling(random, settings.rules());
    screen.type(spelling.keys);
    let_think(screen);
    lines.type(spelling.line);
    // In Pop 10 the full screen plays an only move by itself.
    const auto game_of = [](auto& face) { return face.last_game()->record.game; };
    while (game_of(lines.game).length() < game_of(screen.app).length() &&
           game_of(lines.game).position().legal_moves().size() == 1)
      lines.type(to_string(game_of(lines.game).position().legal_moves()[0]));
    const Duration thought(random.below(3000));
    screen.advance(thought);
    lines.advance(thought);
    REQUIRE_MESSAGE(to_string(screen.app.last_game()->record.game) ==
                        to_string(lines.game.last_game()->record.game),
                    spelling.line);
  }
  screen.app.close();
  lines.game.close();
  CHECK(saved_by(screen.profile).size() > 0);
  CHECK(saved_by(screen.profile) == saved_by(lines.profile));
}

}  // namespace

TEST_CASE("the same commands save the same games through either face") {
  Random random(11);
  for (const Variant* variant : variants()) {
    for (const bool hotseat : {true, false}) {
      const bool is_match = random.below(2) == 0;
      model::Settings settings{.way = hotseat ? model::Way::Hotseat : model::Way::Bot,
                               .bot = store::read_computer(is_match ? "adaptive" : "easy"),
                               .variant = variant};
      settings.choices() = {{.best_of = is_match ? 3 : 0, .fair_opening = is_match},
                            random.below(2) == 0};
      compare_faces(settings, random);
    }
  }
}

TEST_CASE_FIXTURE(Faces, "the same commands save the same studies through either face") {
  const std::vector<Spelling> others = {{"u", "back"},  {"u", "u"},      {"r", "redo"},
                                        {"r", "next"},  {"m", "line 1"}, {"t", "promote"},
                                        {"xx", "prune"}};
  ui::open_study(screen.app, {.study = model::Study()});
  screen.type("a");
  lines.type("study");
  lines.type("analyse");
  Random random(12);
  for (int step = 0; step < 120; ++step) {
    const std::string column = std::to_string(1 + random.below(7));
    const Spelling spelling = step == 60             ? Spelling{"n", "new"}
                              : random.below(2) == 0 ? random.pick(others)
                                                     : Spelling{column, column};
    screen.type(spelling.keys);
    lines.type(spelling.line);
    REQUIRE_MESSAGE(studies_of(screen.profile) == studies_of(lines.profile), spelling.line);
  }
  CHECK(studies_of(screen.profile).size() == 2);
}

TEST_CASE_FIXTURE(Faces, "a review counts as help, and is played on from, alike in either face") {
  screen.play_hotseat();
  lines.type("hotseat");
  for (const std::string column : {"4", "4", "5", "5", "6"}) {
    screen.type(column);
    lines.type(column);
  }
  screen.type("v");
  screen.await("answer");
  screen.type("c");
  lines.type("review");
  lines.type("stop");
  lines.type("from " + std::to_string(screen.app.last_game()->record.game.length()));
  CHECK(saved_by(screen.profile).size() == 2);
  CHECK(saved_by(screen.profile) == saved_by(lines.profile));
}

TEST_CASE_FIXTURE(Faces, "a setting stepped in the menu is the setting that is typed") {
  screen.send(ui::key::right);
  for (const char* name : {"level", "first", "best-of", "clock", "opening"}) {
    const store::Setting& setting = *store::setting_named(name);
    const std::string before = setting.kind.write(screen.profile.settings);
    screen.go_to(std::string(setting.label));
    screen.send(ui::key::left);
    const std::string chosen = setting.kind.write(screen.profile.settings);
    CHECK(chosen != before);
    lines.type(name + (" " + chosen));
  }
  for (const store::Setting& setting : store::settings_table()) {
    CHECK_MESSAGE(setting.kind.write(screen.profile.config.load()) ==
                      setting.kind.write(lines.profile.config.load()),
                  setting.name);
  }
}
