// The files of studies and of progress.
#include "store/stores.hpp"

#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "store/saves.hpp"
#include "store/values.hpp"
#include "support/failing_disk.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

TEST_CASE("a study of format 1 opens whole, and one cut short anywhere is refused") {
  const std::string sample = contents_of("tests/store/samples/version1.study");
  const model::SavedStudy saved = store::parse_study(sample);
  CHECK(saved.study.lines().size() == 3);
  CHECK(saved.study.game().rules() == Rules("popout"));
  CHECK(to_string(saved.study.game()) == "445");
  CHECK(to_string(saved.study.game().undone_moves()) == "5");
  CHECK(store::format_study(saved) == with_todays_comment(sample));
  for (std::size_t length = 0; length + 1 < sample.size(); ++length) {
    CHECK_THROWS_AS(store::parse_study(sample.substr(0, length)), os::FileError);
  }
  for (const char* line : {"44", "4455", "44551", "13", "48"}) {
    CHECK_THROWS_AS(store::parse_study(store::with_value(sample, "line3", line)), os::FileError);
  }
}

TEST_CASE("two copies that change one study both keep their lines") {
  const Home home;
  store::Disk disk;
  store::StudyStore one(home.folders().state, disk);
  store::StudyStore two(home.folders().state, disk);
  model::SavedStudy mine{.study = model::Study(parse_game("44"))};
  one.save(mine);
  model::SavedStudy theirs = two.list().at(0);
  theirs.study.play(drop(0));
  two.save(theirs);
  CHECK(theirs.id == mine.id);
  // Neither listing the studies nor looking through this one may touch the other's moves.
  CHECK(one.list().size() == 1);
  one.save(mine);
  CHECK(to_string(one.list().at(0).study.game()) == "441");
  mine.study.play(drop(1));
  mine.saved += Duration(1);
  one.save(mine);
  REQUIRE(one.list().size() == 2);
  CHECK(to_string(one.list()[0].study.game()) == "442");
  one.remove(mine.id);
  CHECK(to_string(one.list().at(0).study.game()) == "441");
  CHECK(disk.warnings.all().empty());
}

TEST_CASE("a study that cannot be written or read is reported, and nothing is lost") {
  const Home home;
  store::Disk disk;
  store::StudyStore studies(home.folders().state, disk);
  const std::string damaged = home.write(".local/state/connect4/studies/a.study", "version = 2\n");
  model::SavedStudy saved{.study = model::Study(parse_game("44"))};
  {
    const FailingDisk full;
    studies.save(saved);
    CHECK(disk.has_unsaved_play());
  }
  disk.retry();
  CHECK(disk.is_all_saved());
  CHECK(studies.list().size() == 1);
  CHECK(contains(disk.warnings.all().at(0), "cannot save"));
  CHECK(contains(disk.warnings.all().at(1), damaged));
  CHECK(contents_of(damaged) == "version = 2\n");
}

TEST_CASE("games, studies and tournaments share a visitor's disk space") {
  const Home home;
  // Four folders, the key and the pointer leave room for three files.
  const auto visit = store::Visit::begin(home.path(), {.for_each = 9 << 12}, "key");
  store::Disk disk;
  store::StudyStore studies(visit->folders().state, disk);
  store::GameStore games(visit->folders().state, disk);
  store::TournamentStore tournaments(visit->folders().state, disk);
  os::before_writing = [&visit](const std::string& path, std::size_t bytes) {
    visit->require_room(path, bytes);
  };
  store::SavedGame game{{parse_game("44")}};
  model::SavedStudy study{.study = model::Study(parse_game("44"))};
  CHECK(games.save(game));
  studies.save(study);
  tournaments.begin({model::Tournament(model::Format::RoundRobin, {"Ann", "Bob", "Cy"})});
  study.study.play(drop(0));
  studies.save(study);
  CHECK(disk.is_all_saved());

  store::SavedGame another{{parse_game("7")}};
  CHECK_FALSE(games.save(another));
  CHECK(contains(disk.warnings.all().at(0), "your space here is full"));
  game.record.game.play(drop(0));
  CHECK(games.save(game));
  studies.remove(study.id);
  CHECK(games.is_saved(another));
  os::before_writing = nullptr;
}

TEST_CASE("two copies add to one progress file of format 1") {
  const Home home;
  store::Disk disk;
  store::Progress one(home.folders().state, disk);
  store::Progress two(home.folders().state, disk);
  CHECK_FALSE(two.has("4455"));
  one.add("centre-1");
  two.add("4455");
  const std::string sample = contents_of("tests/store/samples/version1.progress");
  CHECK(contents_of(home.folders().state + "/progress") == sample);
  CHECK(store::parse_progress(sample) == std::set<std::string>{"4455", "centre-1"});
}

TEST_CASE("a progress file that cannot be used is reported and kept") {
  for (const char* content : {"version = 2\n", "garbage", "version = 1\nsovled = 4"}) {
    const Home home;
    store::Disk disk;
    const std::string path = home.write(".local/state/connect4/progress", content);
    store::Progress progress(home.folders().state, disk);
    progress.add("44");
    CHECK(progress.has("44"));
    CHECK(contents_of(path) == content);
    CHECK(contains(disk.warnings.all().at(0), path));
  }
}
