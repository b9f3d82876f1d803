// The full screen and the line-by-line game are two faces of one table.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "support/wait.hpp"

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
                                               {"n", "new"},  {"xx", "resign"}, {"f", "fill"}};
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

void compare_faces(const model::Settings& settings, Random& random) {
  const Home screen_home;
  const Home line_home;
  Driver screen(screen_home);
  LineDriver lines(line_home);
  screen.profile.settings = lines.profile.settings = settings;
  const auto let_think = [&screen] {
    wait_until(
        [&] { return screen.advance(Duration(1000)), !screen.app.session().table()->is_busy(); },
        [&] { return screen.screen(); });
  };
  screen.type("n");
  let_think();
  lines.type("new");
  for (int step = 0; step < 70; ++step) {
    const Spelling spelling = random_spelling(random, settings.rules());
    screen.type(spelling.keys);
    let_think();
    lines.type(spelling.line);
    REQUIRE_MESSAGE(to_string(screen.app.session().last_game()->record.game) ==
                        to_string(lines.game.session().last_game()->record.game),
                    spelling.line);
  }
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
