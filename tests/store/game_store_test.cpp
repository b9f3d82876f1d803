#include "store/stores.hpp"

#include <doctest/doctest.h>

#include <thread>

#include "connect4/notation.hpp"
#include "os/files.hpp"
#include "store/saves.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

TEST_CASE_FIXTURE(Saves, "a game of format 1 reads whole") {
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
  CHECK(format_record(record) == with_todays_comment(with_value(sample, "version", "3")));
}

TEST_CASE_FIXTURE(Saves, "a pointer of format 1 is followed without reading any other game") {
  put("unfinished/older.game", sample);
  put("unfinished/newer.game", "damaged");
  put("latest", contents_of("tests/store/samples/version1.latest"));
  CHECK(latest() == "4453p4");
  CHECK(disk.warnings.all().empty());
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
        Disk own;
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
  const std::string newer = put("unfinished/newer.game", "version = 9\nshape = new\n");
  const std::string own = put("unfinished/" + game.id + ".game", "\x01\x02");
  CHECK(latest() == "none");
  play(game, 1);
  CHECK(latest() == "441");
  CHECK(games.list().size() == 1);
  REQUIRE(disk.warnings.all().size() == 2);
  CHECK(contains(disk.warnings.all()[0], own + " is left alone and not used: it is damaged"));
  CHECK(contains(disk.warnings.all()[1], newer + " is left alone and not used: it is in format 9"));
  CHECK(contents_of(own) == "\x01\x02");
  CHECK_THROWS_AS(games.find("newer"), os::FileError);
  CHECK_THROWS_AS(games.find("../unfinished/" + game.id), os::FileError);
}

TEST_CASE_FIXTURE(Saves, "a store that cannot be written gives one warning") {
  for (const std::string& folder : {std::string(), home.write("file", "") + "/state"}) {
    Disk own;
    GameStore broken(folder, own);
    SavedGame game{{parse_game("4")}};
    CHECK_FALSE(broken.save(game));
    CHECK_FALSE(broken.save(game));
    CHECK(own.has_unsaved_play());
    CHECK(broken.latest_unfinished()->id == game.id);
    CHECK(own.warnings.all().size() == 1);
  }
}

TEST_CASE_FIXTURE(Saves, "the last game played is known, finished or not") {
  CHECK_FALSE(games.latest());
  SavedGame open = save("44");
  const SavedGame won = save("1212121");
  CHECK(latest() == "44");
  CHECK(games.latest()->id == won.id);
  os::remove_all(home.folders().state + "/latest");
  CHECK(games.latest()->id == won.id);
  CHECK(latest() == "44");
  CHECK(games.latest()->id == won.id);
  // A game that is changed by hand leaves the pointer as it was.
  open.record.saved = time += std::chrono::seconds(1);
  put("unfinished/" + open.id + ".game", format_record(open.record));
  CHECK(games.latest()->id == open.id);
}

TEST_CASE_FIXTURE(Saves, "playing on from a finished game makes a new one") {
  const SavedGame won = save("1212121");
  SavedGame game = won;
  REQUIRE(games.save(game));
  game.record.game.undo();
  game.record.lineup.helped = true;
  REQUIRE(games.save(game));
  CHECK(game.id != won.id);

  SUBCASE("which goes again if it ends as the first did, even in a later run") {
    game = GameStore(home.folders().state, disk).find("");
    game.record.game.redo();
    REQUIRE(games.save(game));
    CHECK(game.id == won.id);
    CHECK_FALSE(game.record.lineup.helped);
    CHECK(games.latest()->id == won.id);
    CHECK(home.saved_games() == Games{"1212121"});
  }
  SUBCASE("which stays if it ends otherwise, and is not rewritten either") {
    for (const int column : {3, 2}) play(game, column);
    game.record.game.undo();
    REQUIRE(games.save(game));
    CHECK(home.saved_games() == Games{"1212123", "12121232", "1212121"});
    play(game, 2);
    CHECK(home.saved_games() == Games{"12121232", "1212121"});
  }
  CHECK(games.load(won.id)->on_disk == won.on_disk);
}

TEST_CASE_FIXTURE(Saves, "two games that happen to be alike are both kept") {
  for (int i = 0; i < 2; ++i) {
    SavedGame game = save("121212");
    play(game, 1);
  }
  CHECK(games.count() == 2);
}

TEST_CASE_FIXTURE(Saves, "only an unfinished game that nobody else has changed is discarded") {
  SavedGame won = save("1212121");
  SavedGame stale = save("44");
  SavedGame fresh = stale;
  play(fresh, 1);
  SavedGame unwanted = save("7");
  for (SavedGame* game : {&won, &stale, &unwanted}) games.discard(*game);
  CHECK(home.saved_games() == Games{"441", "1212121"});
  CHECK_FALSE(games.is_saved(unwanted));
  CHECK(games.latest()->id == fresh.id);
}

TEST_CASE_FIXTURE(Saves, "a game that a suspended copy is about to replace is left to it") {
  SavedGame game = save("44");
  const os::FileLock folder(home.folders().state);
  const os::FileLock file(home.folders().state + "/unfinished/" + game.id + ".game");
  for (const int column : {1, 2, 3}) play(game, column);
  CHECK(home.saved_games() == Games{"44123", "44"});
}

TEST_CASE_FIXTURE(Saves, "a link's newest game is found by its code and role") {
  const auto linked = [](bool hosting, const char* code) {
    return model::Lineup{model::Link{hosting, code, 1000}};
  };
  save("4", linked(false, "abc"));
  const SavedGame guest = save("1212121", linked(false, "abc"));
  const SavedGame host = save("44", linked(true, "abc"));
  save("444", linked(false, "xyz"));
  CHECK(games.find_link("abc", false)->id == guest.id);
  CHECK(games.find_link("abc", true)->id == host.id);
  CHECK_FALSE(games.find_link("xyz", true));
}

TEST_CASE_FIXTURE(Saves, "drafts left by kills are swept up, and nothing else is") {
  const Games dead = {put("unfinished/a.game.draft-x1y2z3", ""), put("latest.draft-AAAAAA", "")};
  const Games kept = {put("unfinished/b.game.draft-x1y2z3", ""), put("notes.Monday", ""),
                      put("unfinished/a.game.backup", sample)};
  const os::FileLock being_written(kept[0]);
  save("4");
  os::finish_background_jobs();
  for (const std::string& path : dead) CHECK_FALSE(os::exists(path));
  for (const std::string& path : kept) CHECK(os::exists(path));
}

TEST_CASE_FIXTURE(Saves, "a list shows the files as they are, whatever has changed them") {
  const SavedGame first = save("44");
  save("1212121");
  CHECK(games.list().at(0).moves == "1212121");
  model::Record later = first.record;
  later.saved = time + std::chrono::hours(1);
  put("unfinished/" + first.id + ".game", format_record(later));
  CHECK(games.list().at(0).moves == "44");
  os::remove_all(home.folders().state + "/latest");
  CHECK(games.latest()->id == first.id);
}

TEST_CASE_FIXTURE(Saves, "a file whose name could not be printed is reported, and not listed") {
  put("finished/\x1b[2J\tx.game", sample);
  CHECK(games.list().empty());
  CHECK(contains(disk.warnings.all().at(0), "?[2J?x.game"));
}

TEST_CASE_FIXTURE(Saves, "a lister outlives its store, and can be stopped") {
  save("44");
  const auto lister = GameStore(home.folders().state, disk).lister();
  CHECK(lister({}).size() == 1);
  std::stop_source stop;
  stop.request_stop();
  CHECK(lister(stop.get_token()).empty());
}
