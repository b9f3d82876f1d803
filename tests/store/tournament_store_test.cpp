#include "store/stores.hpp"

#include <doctest/doctest.h>

#include "store/saves.hpp"
#include "store/values.hpp"
#include "support/failing_disk.hpp"
#include "support/home.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace testing;

namespace {

store::SavedTournament three_people() {
  return {model::Tournament(model::Format::RoundRobin, {"Ann", "# \"Bob\" =", "Cy"})};
}

void save_with_arrival(store::TournamentStore& tournaments, const std::string& name) {
  store::SavedTournament saved = *tournaments.current();
  saved.tournament.apply({.kind = model::TournamentEvent::Kind::Add, .name = name});
  tournaments.save(saved);
}

}  // namespace

TEST_CASE("a tournament of format 1 opens whole, and one cut short anywhere is refused") {
  const std::string sample = contents_of("tests/store/samples/version1.tournament");
  const store::SavedTournament saved = store::parse_tournament(sample);
  std::string due;
  for (const model::Pairing& pairing : saved.tournament.to_play())
    due += saved.tournament.name(pairing.sides[0]) + saved.tournament.name(pairing.sides[1]) + " ";
  CHECK(due == "BobZoë ");
  CHECK(saved.tournament.name(*saved.tournament.bracket().at(3)) == "Ann");
  CHECK(store::format_tournament(saved) == with_todays_comment(sample));
  // "playing = n" still says all that there is to say.
  for (std::size_t length = 0; length + 2 < sample.size(); ++length)
    CHECK_THROWS_AS(store::parse_tournament(sample.substr(0, length)), os::FileError);
  for (const char* result : {"1 2", "5 5", "5 99", "5", "x y"}) {
    CHECK_THROWS_WITH_AS(store::parse_tournament(store::with_value(sample, "win", result)),
                         doctest::Contains("line "), os::FileError);
  }
}

TEST_CASE("two copies that change one tournament at the same moment both keep it") {
  const Home home;
  store::Disk disk;
  store::TournamentStore one(home.folders().state, disk);
  store::TournamentStore two(home.folders().state, disk);
  one.begin(three_people());
  save_with_arrival(two, "Dee");
  save_with_arrival(one, "Eve");
  one.take_up(1);
  CHECK(one.current()->tournament.name(1) == "# \"Bob\" =");
  CHECK(one.current()->tournament.name(3) == "Dee");
  two.take_up(0);
  CHECK(two.current()->tournament.name(3) == "Eve");
  CHECK(disk.warnings.all().empty());
}

TEST_CASE("a tournament goes on while the disk is full, and is written afterwards") {
  const Home home;
  store::Disk disk;
  store::TournamentStore tournaments(home.folders().state, disk);
  {
    const FailingDisk full;
    tournaments.begin(three_people());
    save_with_arrival(tournaments, "Dee");
  }
  CHECK_FALSE(tournaments.has_written());
  CHECK(disk.warnings.all().size() == 1);
  disk.retry();
  CHECK(store::TournamentStore(home.folders().state, disk).current()->tournament.find("dee"));
}

TEST_CASE("a damaged tournament is named and left alone") {
  const Home home;
  const std::string path = home.write(".local/state/connect4/tournaments/1.tournament", "name =");
  store::Disk disk;
  store::TournamentStore tournaments(home.folders().state, disk);
  CHECK(tournaments.current() == nullptr);
  CHECK(contains(disk.warnings.all().at(0), path));
  tournaments.begin(three_people());
  CHECK(contents_of(path) == "name =");
}

TEST_CASE("no tournament is deleted, however many follow it") {
  const Home home;
  const std::string newer =
      home.write(".local/state/connect4/tournaments/1.tournament", "version=9");
  store::Disk disk;
  store::TournamentStore tournaments(home.folders().state, disk);
  for (int count = 0; count < 30; ++count) tournaments.begin(three_people());
  CHECK(contents_of(newer) == "version=9");
  for (int number = 2; number <= 31; ++number) CHECK_NOTHROW(tournaments.take_up(number));
}
