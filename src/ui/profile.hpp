// Everything that belongs to the person playing: settings, saved games, and trouble with either.
#pragma once

#include <cstdint>

#include "store/game_store.hpp"
#include "store/progress.hpp"
#include "store/settings.hpp"

namespace connect4::ui {

struct Profile {
  Profile(const store::Folders& folders, std::uint64_t first_seed,
          store::GameStore::Clock clock = store::GameStore::system_time)
      : config(folders.config, warnings),
        games(folders.state, warnings, std::move(clock)),
        progress(folders.state, warnings),
        settings(config.load()),
        seed(first_seed) {}
  Profile(const Profile&) = delete;
  Profile& operator=(const Profile&) = delete;

  /// The seed of a new series. Its games take the numbers after it, hence the wide step.
  std::uint64_t take_seed() { return std::exchange(seed, seed + 1'000'003); }

  store::Timestamp today() const { return games.now(); }

  /// Reviewing a game that is still to be finished counts as help with it.
  const store::Record& for_review(store::SavedGame& game) {
    if (game.record.note_help()) games.save(game);
    return game.record;
  }

  /// Changes the settings, and remembers the change.
  void choose(const store::Settings& chosen) {
    config.save_changes(settings, chosen);
    settings = chosen;
  }

  store::Warnings warnings;
  store::ConfigFile config;
  store::GameStore games;
  store::Progress progress;
  store::Settings settings;
  std::uint64_t seed;
};

}  // namespace connect4::ui
