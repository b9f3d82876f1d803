// Each call that changes the disk is failed in turn.
#include <doctest/doctest.h>

#include <filesystem>

#include "store/saves.hpp"
#include "store/settings.hpp"
#include "store/stores.hpp"
#include "support/failing_disk.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

namespace {

/// Wins a game, plays on from before its end, and starts another. Returns the last.
SavedGame play_an_evening(GameStore& games, const Disk& disk, const Home& home) {
  SavedGame game{{parse_game("12121")}};
  const auto save = [&] {
    const bool saved = games.save(game);
    REQUIRE(games.is_saved(game) == saved);
    REQUIRE(games.latest()->on_disk == game.on_disk);
    // What a kill at this moment would leave.
    if (saved) REQUIRE(home.saved_games().at(0) == to_string(game.record.game));
    if (!saved) REQUIRE(disk.unsaved_words() == "games (No space left on device)");
  };
  save();
  for (const int column : {1, 0}) {
    game.record.game.play(drop(column));
    save();
  }
  game.record.game.undo();
  save();
  game = {{parse_game("7")}};
  save();
  return game;
}

bool has_drafts(const Home& home) {
  return std::ranges::any_of(
      std::filesystem::recursive_directory_iterator(home.path()),
      [](const auto& file) { return contains(file.path().string(), ".draft"); });
}

}  // namespace

TEST_CASE("whichever write of a game fails, once or from then on, nothing is lost or doubled") {
  for (const int length : {1, 1000}) {
    int first = 0;
    for (bool failed = true; failed; ++first) {
      CAPTURE(length);
      CAPTURE(first);
      Saves saves;
      std::optional<FailingDisk> outage(std::in_place, first, length);
      SavedGame last = play_an_evening(saves.games, saves.disk, saves.home);
      REQUIRE(saves.games.count() == 3);
      REQUIRE(saves.games.list().size() == 3);
      failed = outage->has_failed();
      outage.reset();
      saves.disk.retry();
      REQUIRE(saves.disk.is_all_saved());
      REQUIRE(saves.games.is_saved(last));
      REQUIRE(GameStore(saves.home.folders().state, saves.disk).find("").id == last.id);
      saves.play(last, 7);
      REQUIRE(saves.home.saved_games() == Games{"77", "121212", "1212121"});
      REQUIRE(GameFiles(saves.home.folders().state).ids(GameFolder::Finished).size() == 1);
      REQUIRE(saves.disk.warnings.all().size() <= 1);
      REQUIRE_FALSE(has_drafts(saves.home));
    }
    CHECK(first > 30);
  }
}

TEST_CASE_FIXTURE(Saves, "a save that works brings the waiting games too, and each outage warns") {
  for (const std::size_t outage : {1U, 2U}) {
    {
      const FailingDisk full;
      for (const char* moves : {"1", "2"}) {
        SavedGame game{{parse_game(moves)}};
        CHECK_FALSE(games.save(game));
      }
      disk.retry();
      CHECK(games.count() == 3 * outage - 1);
      CHECK(games.list().at(0).moves == "2");
    }
    save("3");
    CHECK(disk.is_all_saved());
    CHECK(home.saved_games().size() == 3 * outage);
    CHECK(disk.warnings.all().size() == outage);
  }
}

TEST_CASE_FIXTURE(Saves, "a waiting game does not overwrite what another copy saved meanwhile") {
  SavedGame ours = save("44");
  SavedGame theirs = ours;
  ours.record.game.play(drop(0));
  {
    const FailingDisk full;
    CHECK_FALSE(games.save(ours));
  }
  theirs.record.game.play(drop(6));
  Disk other;
  REQUIRE(GameStore(home.folders().state, other).save(theirs));
  disk.retry();
  CHECK(home.saved_games() == Games{"447", "441"});
}

TEST_CASE("whichever write of settings or progress fails, a retry makes it good") {
  bool failed = true;
  for (int first = 0; failed; ++first) {
    CAPTURE(first);
    const Home home;
    Disk disk;
    ConfigFile config(home.folders().config, disk);
    Progress progress(home.folders().state, disk);
    {
      const FailingDisk outage(first);
      config.save_changes({}, {.bell = true});
      config.save_changes({.bell = true}, {.bell = true, .quiet = true});
      progress.add("44");
      failed = outage.has_failed();
    }
    disk.retry();
    REQUIRE(config.load() == model::Settings{.bell = true, .quiet = true});
    REQUIRE(Progress(home.folders().state, disk).has("44"));
    REQUIRE(disk.warnings.all().size() == (failed ? 1 : 0));
    REQUIRE_FALSE(has_drafts(home));
  }
}

TEST_CASE_FIXTURE(Saves, "after an outage, any one save brings everything else that was waiting") {
  const std::string state = home.folders().state;
  StudyStore studies(state, disk);
  TournamentStore tournaments(state, disk);
  Progress progress(state, disk);
  {
    const FailingDisk full;
    for (const char* moves : {"44", "45"}) {
      model::SavedStudy study{.study = model::Study(parse_game(moves))};
      studies.save(study);
      study.study.play(drop(0));
      studies.save(study);
    }
    for (const char* first : {"Ann", "Dee"})
      tournaments.begin({model::Tournament(model::Format::RoundRobin, {first, "Bob", "Cy"})});
    progress.add("44");
    CHECK(disk.unsaved_words() == "studies and tournaments and progress (No space left on device)");
    CHECK(studies.list().size() == 2);
  }
  save("4");
  CHECK(disk.is_all_saved());
  CHECK(disk.warnings.all().size() == 1);

  Disk later;
  const std::vector<model::SavedStudy> kept = StudyStore(state, later).list();
  REQUIRE(kept.size() == 2);
  for (const model::SavedStudy& study : kept) CHECK(study.study.game().length() == 3);
  TournamentStore again(state, later);
  CHECK(again.current()->tournament.name(0) == "Dee");
  again.take_up(1);
  CHECK(again.current()->tournament.name(0) == "Ann");
  CHECK(Progress(state, later).has("44"));
}
