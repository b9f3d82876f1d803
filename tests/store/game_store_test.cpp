#include "store/game_store.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "connect4/notation.hpp"
#include "store/tally.hpp"
#include "support/games.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;
using Games = std::vector<std::string>;

namespace {

struct Saves {
  Home home;
  Warnings warnings;
  Timestamp time{};
  GameStore games{home.folders().state, warnings,
                  [this] { return time += std::chrono::seconds(1); }};
  std::string sample = contents_of("tests/store/samples/version1.game");

  SavedGame save(std::string_view moves, const model::Lineup& lineup = {}) {
    SavedGame game{{parse_game(moves), lineup}};
    REQUIRE(games.save(game));
    return game;
  }
  void play(SavedGame& game, int column) {
    game.record.game.play(drop(column - 1));
    REQUIRE(games.save(game));
  }
  std::string put(const std::string& name, std::string_view content) const {
    return home.write(".local/state/connect4/" + name, content);
  }
  std::string latest() {
    const auto game = games.latest_unfinished();
    return game ? to_string(game->record.game) : "none";
  }
};

}  // namespace

TEST_CASE_FIXTURE(Saves, "a game of format 1 reads whole, and is written the same") {
  const model::Record record = parse_record(sample);
  CHECK(record.game.rules() == Rules("popout", Size{8, 7}, 5));
  CHECK(to_string(record.game) == "4453p4");
  CHECK(to_string(record.game.undone_moves()) == "21");
  CHECK(record.lineup == model::Lineup{model::Computer{Level::Hard},
                                       {"Zoë #1", ""},
                                       model::Seat::Two,
                                       {{3, 1}, 2},
                                       UINT64_MAX,
                                       true});
  CHECK(timestamp_text(record.saved) == "2026-03-01T12:00:00.250Z");
  CHECK(format_record(record) == sample);
}

TEST_CASE_FIXTURE(Saves, "a pointer of format 1 is followed without reading any other game") {
  put("unfinished/older.game", sample);
  put("unfinished/newer.game", "damaged");
  put("latest", contents_of("tests/store/samples/version1.latest"));
  CHECK(latest() == "4453p4");
  CHECK(warnings.all().empty());
}

TEST_CASE_FIXTURE(Saves, "a game file cut short anywhere is seen to be damaged") {
  for (std::size_t length = 0; length + 1 < sample.size(); ++length) {
    REQUIRE_THROWS_AS(parse_record(sample.substr(0, length)), os::FileError);
  }
}

TEST_CASE_FIXTURE(Saves, "finished games are kept, and the latest unfinished one is found") {
  CHECK(latest() == "none");
  save("44");
  SavedGame game = save("121212");
  CHECK(latest() == "121212");
  play(game, 1);
  CHECK(latest() == "44");
  CHECK(home.saved_games() == Games{"1212121", "44"});
  game.record.game.undo();
  REQUIRE(games.save(game));
  CHECK(latest() == "121212");
  CHECK(home.saved_games() == Games{"121212", "1212121", "44"});
  put("latest", "garbage");
  CHECK(latest() != "none");
}

TEST_CASE_FIXTURE(Saves, "two copies that resume one game both keep theirs") {
  SavedGame one = save("44");
  SavedGame two = games.find("");
  play(one, 1);
  play(two, 7);
  play(one, 2);
  play(two, 6);
  CHECK(one.id != two.id);
  CHECK(home.saved_games() == Games{"4476", "4412"});
}

TEST_CASE_FIXTURE(Saves, "copies that race to save one game lose nothing") {
  const SavedGame start = save("4");
  {
    std::vector<std::jthread> copies(4);
    int column = 0;
    for (std::jthread& copy : copies) {
      copy = std::jthread([&, mine = column++, game = start]() mutable {
        Warnings own;
        for (int i = 0; i < 3; ++i) {
          game.record.game.play(drop(mine));
          GameStore(home.folders().state, own).save(game);
        }
      });
    }
  }
  Games found = home.saved_games();
  std::ranges::sort(found);
  CHECK(found == Games{"4111", "4222", "4333", "4444"});
}

TEST_CASE_FIXTURE(Saves, "a copy suspended in mid-save does not stop another from saving") {
  SavedGame game = save("44");
  const os::FileLock suspended(home.folders().state);
  for (const int column : {1, 2, 3}) play(game, column);
  CHECK(home.saved_games() == Games{"44123"});
}

TEST_CASE_FIXTURE(Saves, "damaged and newer files are reported by name, kept, and passed over") {
  SavedGame game = save("44");
  const std::string newer = put("unfinished/newer.game", "version = 3\nshape = new\n");
  const std::string own = put("unfinished/" + game.id + ".game", "\x01\x02");
  CHECK(latest() == "none");
  play(game, 1);
  CHECK(latest() == "441");
  CHECK(games.list().size() == 1);
  REQUIRE(warnings.all().size() == 2);
  CHECK(contains(warnings.all()[0], own + " is left alone and not used: it is damaged"));
  CHECK(contains(warnings.all()[1], newer + " is left alone and not used: it is in format 3"));
  CHECK(contents_of(own) == "\x01\x02");
  CHECK_THROWS_AS(games.find("newer"), os::FileError);
  CHECK_THROWS_AS(games.find("../unfinished/" + game.id), os::FileError);
}

TEST_CASE_FIXTURE(Saves, "a store that cannot be written gives one warning") {
  for (const std::string& folder : {std::string(), home.write("file", "") + "/state"}) {
    Warnings own;
    GameStore broken(folder, own);
    SavedGame game{{parse_game("4")}};
    CHECK_FALSE(broken.save(game));
    CHECK_FALSE(broken.save(game));
    CHECK(broken.unsaved() == 1);
    CHECK(broken.latest_unfinished()->id == game.id);
    CHECK(own.all().size() == 1);
  }
}

TEST_CASE_FIXTURE(Saves, "the record counts each level, with helped games apart") {
  save("1212121", {.rival = model::Computer{Level::Easy}});
  save("1212121", {.rival = model::Computer{Level::Easy}, .starter = model::Seat::Two});
  save(drawn_game, {.rival = model::Computer{Level::Easy}, .helped = true});
  save("12", {.rival = model::Computer{Level::Hard}});
  save("1212121");
  const auto record = tally(games.list());
  REQUIRE(record.size() == 1);
  CHECK(record.at(Level::Easy).unaided == model::Score{{1, 1}, 0});
  CHECK(record.at(Level::Easy).helped == model::Score{{0, 0}, 1});
}
