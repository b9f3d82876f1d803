// Each call that changes the disk is failed in turn.
#include <doctest/doctest.h>

#include <filesystem>

#include "store/progress.hpp"
#include "store/saves.hpp"
#include "store/settings.hpp"
#include "support/failing_disk.hpp"
#include "support/wait.hpp"

using namespace connect4;
using namespace store;
using namespace testing;

namespace {

/// Wins a game, plays on from before its end, and starts another. Returns the last.
SavedGame play_an_evening(GameStore& games, const Home& home) {
  SavedGame game{{parse_game("12121")}};
  const auto save = [&] {
    const bool saved = games.save(game);
    REQUIRE(games.is_saved(game) == saved);
    REQUIRE(games.latest()->on_disk == game.on_disk);
    // What a kill at this moment would leave.
    if (saved) REQUIRE(home.saved_games().at(0) == to_string(game.record.game));
    if (!saved) REQUIRE(games.failure() == "No space left on device");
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
      std::optional<FailingDisk> disk(std::in_place, first, length);
      SavedGame last = play_an_evening(saves.games, saves.home);
      REQUIRE(saves.games.count() == 3);
      REQUIRE(saves.games.list().size() == 3);
      failed = disk->has_failed();
      disk.reset();
      saves.games.retry();
      REQUIRE(saves.games.unsaved() == 0);
      REQUIRE(saves.games.is_saved(last));
      REQUIRE(GameStore(saves.home.folders().state, saves.warnings).find("").id == last.id);
      saves.play(last, 7);
      REQUIRE(saves.home.saved_games() == Games{"77", "121212", "1212121"});
      REQUIRE(GameFiles(saves.home.folders().state).ids(GameFolder::Finished).size() == 1);
      REQUIRE(saves.warnings.all().size() <= 1);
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
      games.retry();
      CHECK(games.unsaved() == 2);
      CHECK(games.list().at(0).moves == "2");
    }
    save("3");
    CHECK(games.failure().empty());
    CHECK(home.saved_games().size() == 3 * outage);
    CHECK(warnings.all().size() == outage);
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
  REQUIRE(GameStore(home.folders().state, warnings).save(theirs));
  games.retry();
  CHECK(home.saved_games() == Games{"447", "441"});
}

TEST_CASE("whichever write of settings or progress fails, a retry makes it good") {
  bool failed = true;
  for (int first = 0; failed; ++first) {
    CAPTURE(first);
    const Home home;
    Warnings warnings;
    ConfigFile config(home.folders().config, warnings);
    Progress progress(home.folders().state, warnings);
    {
      const FailingDisk disk(first);
      config.save_changes({}, {.bell = true});
      config.save_changes({.bell = true}, {.bell = true, .quiet = true});
      progress.add("44");
      failed = disk.has_failed();
    }
    config.retry();
    progress.retry();
    REQUIRE(config.load() == model::Settings{.bell = true, .quiet = true});
    REQUIRE(Progress(home.folders().state, warnings).has("44"));
    REQUIRE(warnings.all().size() == (failed ? 1 : 0));
    REQUIRE_FALSE(has_drafts(home));
  }
}
