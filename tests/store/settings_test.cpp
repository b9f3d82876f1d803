#include "store/settings.hpp"

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/values.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

namespace {

struct Config {
  Home home;
  Disk disk;
  ConfigFile file{home.folders().config, disk};

  model::Settings load(std::string_view content) {
    home.write(".config/connect4/config", content);
    return file.load();
  }
  std::string content() const { return contents_of(home.folders().config + "/config"); }
};

/// As a released file has them: the same for every way of playing.
std::array<model::WayChoices, model::ways.size()> for_all(const model::WayChoices& choices) {
  return {choices, choices, choices, choices};
}

}  // namespace

TEST_CASE_FIXTURE(Config, "a config file of format 1 reads whole") {
  const std::string sample = contents_of("tests/store/samples/version1.config");
  const model::Settings expected{.way = model::Way::Hotseat,
                                 .bot = {Level::Expert},
                                 .variant = &read_variant("powerup"),
                                 .size = {8, 7},
                                 .connect = 5,
                                 .by_way = for_all({.opponent_starts = true}),
                                 .own_name = "Zoë",
                                 .names = {"Zoë", "太郎"},
                                 .theme = model::Theme::ColourBlind,
                                 .ascii = true,
                                 .animation = false,
                                 .mouse = false};
  file.save_changes({}, expected);
  CHECK(file.load() == expected);
  CHECK(load(sample) == expected);
  CHECK(disk.warnings.all().empty());
}

TEST_CASE_FIXTURE(Config, "a config file as a person saves it reads like a clean one") {
  const model::Settings clean =
      load("level = hard\ntheme = colour-blind\nname1 = Ann Lee\nsize = 8x7\n");
  REQUIRE(clean.names[0] == "Ann Lee");
  for (const char* typed : {
           "\ufefflevel = hard\r\ntheme = colour-blind\r\nname1 = Ann Lee\r\nsize = 8x7",
           "LEVEL=Hard\rTheme\t=  Color-Blind \rName1 = \"Ann Lee\"\rSize = 8 X 7\r",
           "# mine\n\n level: hard # strong\n; old\ntheme colourblind\nname1='Ann Lee' # "
           "me\nsize\u00a0=\u00a08×7\n",
           "level = easy\nlevel = hard\ntheme = colour_blind\nname1 = Ann Lee\nsize = 8x7 // big\n",
       }) {
    CHECK(load(typed) == clean);
  }
  CHECK(disk.warnings.all().empty());
}

TEST_CASE_FIXTURE(Config, "an unknown key or value is named with its line, and the rest is used") {
  const model::Settings settings =
      load("# c\r\nlevle = hard\r\ntheme = pink\r\nname1 = Ann\r\nsize=4x4\r\nconnect=6\r\n");
  CHECK(settings.names[0] == "Ann");
  CHECK(settings.rules().connect() == 4);
  REQUIRE(disk.warnings.all().size() == 3);
  CHECK(contains(disk.warnings.all()[0],
                 "config, line 2: unknown setting 'levle'; did you mean 'level'?"));
  CHECK(contains(disk.warnings.all()[1],
                 "config, line 3: unknown theme 'pink'; choose from default"));
  CHECK(contains(disk.warnings.all()[2], "config, line 6: a line of 6 does not fit on 4x4"));
}

TEST_CASE_FIXTURE(Config, "saving keeps comments, line ends and unknown lines") {
  const model::Settings before =
      load("# mine\r\nversion=1\r\nLevel = easy   # for now\r\nname1 =# me\r\nfoo = 1");
  model::Settings after = before;
  after.bot = {Level::Hard};
  after.own_name = after.names[0] = "Ann";
  after.theme = model::Theme::Light;
  file.save_changes(before, after);
  CHECK(content() ==
        "# mine\r\nversion=1\r\nLevel = hard   # for now\r\nname1 = Ann # me\r\nfoo = 1\r\n"
        "hotseat.name1 = Ann\r\ntheme = light\r\n");
}

TEST_CASE_FIXTURE(Config, "any name reads back as it was written") {
  model::Settings before = load("name1\nname2 = x # note\n");
  for (const char* name :
       {"a # b", "\"quoted\"", "back\\", "x = y", "=)", "; z", "O'Neil", "مريم", "", "//"}) {
    model::Settings after = before;
    after.names = {name, name};
    after.own_name = name;
    after.handicaps.set(name, {.threats = true});
    file.save_changes(before, after);
    CHECK(file.load() == after);
    before = after;
  }
  CHECK(contains(content(), " # note"));
  CHECK(read_name("A\x1b[2J\tn\u009bn\u202e\n") == "A[2Jnn");
}

TEST_CASE_FIXTURE(Config, "a config file from a newer version is reported and left alone") {
  const std::string newer = "version = 2\nlevel = hard\n";
  CHECK(load(newer) == model::Settings{});
  file.save_changes({}, {.way = model::Way::Hotseat});
  CHECK(content() == newer);
  REQUIRE(disk.warnings.all().size() == 1);
  CHECK(contains(disk.warnings.all()[0], "connect4/config"));
  CHECK(contains(disk.warnings.all()[0], "newer version"));
}

TEST_CASE_FIXTURE(Config, "a config file that is a link stays one, and a pipe does not hang") {
  const std::string path = home.folders().config + "/config";
  const std::string real = home.write("dotfiles/connect4", "");
  os::make_folder(home.folders().config);
  REQUIRE(symlink(real.c_str(), path.c_str()) == 0);
  file.save_changes({}, {.way = model::Way::Hotseat});
  CHECK(contains(contents_of(real), "opponent = hotseat"));
  unlink(real.c_str());
  REQUIRE(mkfifo(real.c_str(), 0600) == 0);
  CHECK(file.load() == model::Settings{});
  CHECK(contains(disk.warnings.all().at(0), "not a regular file"));
}

TEST_CASE_FIXTURE(Config, "a board changed after an option is saved with a line that fits it") {
  model::Settings before = load("size = 8x8\nconnect = 6\n");
  before.size = {4, 4};
  before.connect = 4;
  model::Settings after = before;
  after.size = {5, 4};
  file.save_changes(before, after);
  CHECK(file.load() == after);
  CHECK(disk.warnings.all().empty());
}

TEST_CASE_FIXTURE(Config, "a size given as an option is not remembered with a change of line") {
  const model::Settings before{.size = {8, 7}};
  file.save_changes(before, {.size = {8, 7}, .connect = 5});
  CHECK(file.load() == model::Settings{.connect = 5});
}

TEST_CASE_FIXTURE(Config, "a released file's terms seed every way of playing") {
  const std::string sample = contents_of("tests/store/samples/version1-matches.config");
  model::Settings expected{.bot = {Rating{1250}},
                           .by_way = for_all({{read_clock("5+0,0.5+1"), 7, true}}),
                           .quiet = true,
                           .club = "/srv/our club #1"};
  for (const char* name : {"Player 1", "Player 2"}) expected.handicaps.set(name, {.threats = true});
  CHECK(load(sample) == expected);
  file.save_changes(expected, {.bot = {.adaptive = true}});
  CHECK(file.load() == model::Settings{.bot = {.adaptive = true}});
  CHECK(disk.warnings.all().empty());
}

TEST_CASE_FIXTURE(Config, "what the file leaves out keeps the given default") {
  const model::Settings defaults{.bot = {.adaptive = true}, .theme = model::Theme::Monochrome};
  CHECK_FALSE(os::exists(home.folders().config + "/config"));
  CHECK(file.load(defaults) == defaults);
  load("level = medium\n");
  CHECK(os::exists(home.folders().config + "/config"));
  CHECK(file.load(defaults) == model::Settings{.theme = model::Theme::Monochrome});
}

TEST_CASE_FIXTURE(Config, "a folder's name cannot add a line to the file") {
  file.save_changes({}, {.bell = true, .club = "/tmp\nascii = yes"});
  CHECK(file.load() == model::Settings{.bell = true});
  CHECK(contains(disk.warnings.all().at(0), "is not remembered"));
}

TEST_CASE_FIXTURE(Config, "every value that a menu can step to is remembered") {
  for (const Setting& setting : settings_table()) {
    if (!setting.kind.steps) continue;
    model::Settings settings = file.load();
    for (const int step : {1, 1, -1}) {
      const model::Settings before = settings;
      setting.step(settings, step);
      CHECK_MESSAGE(settings != before, setting.name);
      file.save_changes(before, settings);
      CHECK_MESSAGE(file.load() == settings, setting.name);
    }
  }
  CHECK(disk.warnings.all().empty());
}

TEST_CASE("every term reads back as it is written") {
  model::Terms terms;
  for (const TermField& field : term_fields()) {
    for (const std::string& word : words_of(field.usual)) {
      field.read(terms, word);
      CHECK(field.write(terms) == word);
      CHECK(parse_terms(format_terms(terms)) == terms);
    }
  }
  CHECK(format_terms({}).empty());
}

TEST_CASE("a setting that cannot apply says so, whichever of the two was chosen first") {
  const auto typed = [](model::Settings settings, const char* name, const char* word) {
    setting_named(name)->read(settings, word);
    return settings;
  };
  const model::Settings fair = typed({}, "opening", "fair");
  const model::Settings both = typed(fair, "rules", "popout");
  CHECK(new_warnings(fair, both) ==
        std::vector<std::string>{
            "Opening fair is not used: no opening is proved drawn in Pop Out 7x6."});
  CHECK(setting_named("opening")->value(both) == "Fair (unused)");
  CHECK(new_warnings(both, typed(both, "theme", "light")).empty());
  CHECK(new_warnings({}, typed(both, "rules", "classic")).empty());
  CHECK(new_warnings(fair, typed(fair, "size", "9x9")).size() == 1);
  CHECK_THROWS_WITH(typed(typed({}, "rules", "popout"), "opening", "fair"),
                    doctest::Contains("no opening"));
  const model::Settings large = typed({}, "size", "8x7");
  CHECK(new_warnings(large, typed(large, "rules", "five")).at(0).starts_with("Size 8x7 is not"));
}

TEST_CASE_FIXTURE(Config, "a way's own line outranks the seed, wherever it stands") {
  using model::Way;
  const model::Settings before = load("Hotseat.Clock = off\nclock = 2+3\nname1 = Ann\n");
  CHECK_FALSE(before.terms_of(Way::Hotseat).clock);
  CHECK(before.terms_of(Way::Club).clock == read_clock("2+3"));
  model::Settings after = before.for_way(Way::Hotseat);
  after.terms().best_of = 3;
  after.set_name(model::Seat::One, "Mum");
  file.save_changes(before, after);
  CHECK(file.load() == after);
  CHECK(lineup_for(after.for_way(Way::Bot)).terms == model::Terms{read_clock("2+3")});
  CHECK(lineup_for(after.for_way(Way::Bot)).name(model::Seat::One) == "Ann");
  load("hotseat.clok = off\n");
  CHECK(contains(disk.warnings.all().at(0), "did you mean 'hotseat.clock'?"));
}

TEST_CASE_FIXTURE(Config, "threats that a released file marks for a seat stay with that person") {
  const model::Settings before = load("marked2 = yes\nname1 = Ann\nname2 = Bob\n");
  model::Settings after = before.for_way(model::Way::Hotseat);
  after.names = {"Bob", "Ann"};
  file.save_changes(before, after);
  CHECK(lineup_for(file.load()).marked == std::array{true, false});
  after.handicaps = {};
  file.save_changes(file.load(), after);
  CHECK(file.load() == after);
}

TEST_CASE_FIXTURE(Config, "a handicap reads as a person would type it") {
  const model::Handicap expected{model::TimeControl(), true, model::HeadStart::Disc};
  CHECK(load("Handicap.ZOË%20b = Clock Off,threats and  disc\n").handicaps.of("zoë B") == expected);
  CHECK(read_handicap("clock\u00a02 + 3").clock == read_clock("2+3").value()[0]);
  CHECK(read_handicap("threats off clock same disc no", expected) == model::Handicap());
  CHECK(read_handicap(handicap_text(expected)) == expected);
  CHECK_THROWS_WITH(read_handicap("wings"), doctest::Contains("'wings' is not a handicap"));
  CHECK_THROWS_WITH(read_handicap("clock soon"), doctest::Contains("'soon' is not a clock"));
}
