// Any key at any moment, in any window, leaves a consistent game. This earns its keep under the
// sanitizers, ThreadSanitizer included, since the bot is often thinking.
#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "engine/rules/random.hpp"
#include "store/values.hpp"
#include "support/driver.hpp"
#include "support/line_driver.hpp"
#include "text/text.hpp"
#include "ui/activities/activity.hpp"

using namespace connect4;
using namespace testing;

namespace {

ui::Event random_event(Random& random, Size window) {
  namespace key = ui::key;
  static const std::u32string keys =
      std::u32string(U"12345678901234567\r\r\r hjklpuurnfycivasxxztmgeowbd=?\t\x1b漢\u0301") +
      key::left + key::right + key::up + key::down + key::home + key::end + key::page_down +
      key::backspace;
  if (random.below(40) == 0) return ui::Paste{"44\x1b漢q"};
  if (random.below(8) != 0) return random.pick(keys);
  return ui::Mouse{static_cast<ui::Mouse::Kind>(random.below(5)),
                   {random.below(window.width + 2) - 1, random.below(window.height + 2) - 1}};
}

void check_picture(const Driver& driver, Size window, Random& random) {
  const ui::Look look{static_cast<ui::Depth>(random.below(5)),
                      static_cast<ui::Shapes>(random.below(3))};
  const std::string picture = driver.canvas(look).to_text();
  for (const std::string_view row : text::split(picture, '\n')) {
    REQUIRE(text::width(row) <= window.width);
    REQUIRE(text::printable(row) == row);
  }
}

model::Terms random_terms(Random& random) {
  if (random.below(2) == 0) return {};
  return {store::read_clock("5s"), 3, true};
}

/// Holds the game on the table to its file, and History to every result that it has ever had.
class Umpire {
 public:
  void check(play::Session& session) {
    if (session.table() == nullptr) return;
    const store::SavedGame& game = session.table()->match().saved();
    const model::Record& record = game.record;
    REQUIRE(parse_game(to_string(record.game), record.game.rules()).length() ==
            record.game.length());
    if (game.id.empty()) {
      REQUIRE((!record.is_begun() || !record.is_scored()));
      return;
    }
    const model::Record stored = session.profile.games.load(game.id).value().record;
    REQUIRE(to_string(stored.game) == to_string(record.game));
    REQUIRE(stored.game.position() == record.game.position());
    if (record.game.position().is_over()) finished_.emplace(game.id, to_string(record.game));
  }

  void check_history(play::Profile& profile) const {
    for (const auto& [id, moves] : finished_) {
      const model::Record stored = profile.games.load(id).value().record;
      CHECK(stored.game.position().is_over());
      CHECK(to_string(stored.game) == moves);
    }
    profile.games.list();
    CHECK(text::join(profile.warnings.all(), "; ") == "");
  }

 private:
  std::map<std::string, std::string> finished_;
};

/// Where the monkey is let loose.
enum class Place : std::uint8_t { Game, Study, Review, Settings };

void run_monkey(const Variant& variant, Place place, Random& random) {
  const Home home;
  Umpire umpire;
  Size window{80, 24};
  Driver driver(home, window);
  driver.set_terms(random_terms(random));
  driver.play_bot(random.pick(levels), {}, Rules(variant.name));
  if (place == Place::Study)
    ui::open_study(driver.app, {.study = model::Study(Game(Rules(variant.name)))});
  if (place == Place::Review) {
    driver.play_hotseat("4455667");
    driver.type("v");
    driver.await("answer");
  }
  if (place == Place::Settings) {
    driver.type("\x1b");
    driver.go_to("Play the bot");
    driver.send(ui::key::right);
  }
  for (int step = 0; step < 250; ++step) {
    driver.send(random_event(random, window));
    if (random.below(3) == 0) driver.advance(Duration(random.below(400)));
    if (random.below(10) == 0)
      driver.resize(window = {1 + random.below(110), 1 + random.below(36)});
    if (random.below(4) == 0) check_picture(driver, window, random);
    umpire.check(driver.app);
  }
  umpire.check_history(driver.profile);
}

void run_line_monkey(const Variant& variant, Random& random) {
  const Home home;
  LineDriver lines(home);
  Umpire umpire;
  lines.profile.settings.variant = &variant;
  lines.profile.settings.bot = {Level::Easy};
  for (auto& way : lines.profile.settings.by_way) way.terms = random_terms(random);
  std::vector<std::string> words;
  std::vector<ui::Usage> usages = {{"back"}, {"next"}, {"move"}, {"skip"}, {"open"}, {"done"}};
  for (const ui::Action& action : lines.game.top().actions()) usages.push_back(action.usage);
  for (const store::Setting& setting : store::settings_table()) usages.push_back({setting.name});
  for (const auto group : {ui::board_commands, ui::game_commands, ui::tournament_commands,
                           ui::training_commands, ui::club_commands, ui::anytime_commands})
    usages.insert(usages.end(), group.begin(), group.end());
  for (const ui::Usage& usage : usages) {
    // A search on some board that the monkey has chosen could take seconds.
    static const std::set<std::string_view> passed = {
        "quit", "paste", "host", "hint", "analyse", "review", "puzzle", "study", "show", "explore"};
    if (!usage.name.empty() && !passed.contains(usage.name)) words.emplace_back(usage.name);
  }
  const std::vector<std::string> arguments = {"", "", "", " 1", " 5", " off", " 漢", " 15s"};
  for (int step = 0; step < 150; ++step) {
    const std::string line = random.below(3) == 0 ? random.pick(words) + random.pick(arguments)
                                                  : std::to_string(random.below(9));
    INFO(line);
    std::string said = lines.type(line);
    said += lines.advance(Duration(random.below(2000)));
    REQUIRE_MESSAGE(!said.empty(), line);
    umpire.check(lines.game);
  }
  umpire.check_history(lines.profile);
}

/// On a board so small that the coach answers at once.
void run_coached_line_monkey(Random& random) {
  const Home home;
  LineDriver lines(home);
  Umpire umpire;
  lines.type("hotseat");
  lines.type("size 4x4");
  std::vector<std::string> words = {"new", "undo", "review", "replay", "study", "explore"};
  std::set<std::string> prompts;
  for (int step = 0; step < 400; ++step) {
    std::vector<std::string> here = words;
    for (const ui::Action& action : lines.game.top().actions()) {
      if (!action.usage.name.empty()) here.emplace_back(action.usage.name);
    }
    const std::string column = std::to_string(1 + random.below(4));
    const std::string line = random.below(2) == 0
                                 ? column
                                 : random.pick(here) + (random.below(4) == 0 ? " " + column : "");
    REQUIRE_MESSAGE(!lines.type(line).empty(), line);
    prompts.insert(lines.game.top().prompt());
    umpire.check(lines.game);
    while (step % 40 == 39 && !lines.game.is_at_table()) lines.type("stop");
  }
  CHECK(prompts.contains("Type a move, back, play or stop: "));
  CHECK(prompts.contains("Type next, back, review, from N or stop: "));
  umpire.check_history(lines.profile);
}

}  // namespace

TEST_CASE("threads: random keys, clicks and resizes break nothing") {
  Random random(2026);
  for (const Variant* variant : variants()) {
    for (const Place place : {Place::Game, Place::Study}) run_monkey(*variant, place, random);
  }
  for (const Place place : {Place::Review, Place::Review, Place::Settings, Place::Settings})
    run_monkey(*variants().front(), place, random);
}

TEST_CASE("threads: random lines break nothing") {
  Random random(2027);
  for (const Variant* variant : variants()) run_line_monkey(*variant, random);
  run_coached_line_monkey(random);
}
