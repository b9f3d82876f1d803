#include "store/study_store.hpp"

#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "store/entries.hpp"
#include "store/game_store.hpp"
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
  CHECK(store::format_study(saved) == sample);
  for (std::size_t length = 0; length + 1 < sample.size(); ++length) {
    CHECK_THROWS_AS(store::parse_study(sample.substr(0, length)), os::FileError);
  }
  for (const char* line : {"44", "4455", "44551", "13", "48"}) {
    CHECK_THROWS_AS(store::parse_study(store::with_value(sample, "line3", line)), os::FileError);
  }
}

TEST_CASE("two copies that change one study both keep their lines") {
  const Home home;
  store::Warnings warnings;
  store::StudyStore one(home.folders().state, warnings);
  store::StudyStore two(home.folders().state, warnings);
  model::SavedStudy mine{.study = model::Study(parse_game("44"))};
  REQUIRE(one.save(mine));
  model::SavedStudy theirs = two.list().at(0);
  theirs.study.play(drop(0));
  REQUIRE(two.save(theirs));
  CHECK(theirs.id == mine.id);
  // Neither listing the studies nor looking through this one may touch the other's moves.
  CHECK(one.list().size() == 1);
  REQUIRE(one.save(mine));
  CHECK(to_string(one.list().at(0).study.game()) == "441");
  mine.study.play(drop(1));
  mine.saved += Duration(1);
  REQUIRE(one.save(mine));
  REQUIRE(one.list().size() == 2);
  CHECK(to_string(one.list()[0].study.game()) == "442");
  one.remove(mine.id);
  CHECK(to_string(one.list().at(0).study.game()) == "441");
  CHECK(warnings.all().empty());
}

TEST_CASE("a study that cannot be written or read is reported, and nothing is lost") {
  const Home home;
  store::Warnings warnings;
  store::StudyStore studies(home.folders().state, warnings);
  const std::string damaged = home.write(".local/state/connect4/studies/a.study", "version = 2\n");
  model::SavedStudy saved{.study = model::Study(parse_game("44"))};
  {
    const FailingDisk full;
    CHECK_FALSE(studies.save(saved));
  }
  CHECK(studies.save(saved));
  CHECK(studies.list().size() == 1);
  CHECK(contains(warnings.all().at(0), "cannot save"));
  CHECK(contains(warnings.all().at(1), damaged));
  CHECK(contents_of(damaged) == "version = 2\n");
}

TEST_CASE("games and studies share a visitor's disk space") {
  const Home home;
  store::Warnings warnings;
  store::StudyStore studies(home.folders().state, warnings);
  store::GameStore games(home.folders().state, warnings);
  studies.limit_to(2);
  games.limit_to(2);
  const auto saves_game = [&games] {
    store::SavedGame game{{parse_game("44")}};
    return games.save(game);
  };
  model::SavedStudy first{.study = model::Study(parse_game("44"))};
  model::SavedStudy second = first;
  CHECK(saves_game());
  CHECK(studies.save(first));
  CHECK_FALSE(studies.save(second));
  CHECK(contains(warnings.all().at(0), "space for games and studies here is full"));
  CHECK_FALSE(saves_game());
  first.study.play(drop(0));
  CHECK(studies.save(first));
  studies.remove(first.id);
  CHECK(studies.save(second));
}
