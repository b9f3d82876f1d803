// Everything that belongs to the person playing: settings, saved games, and trouble with either.
#pragma once

#include <cstdint>

#include "store/game_store.hpp"
#include "store/progress.hpp"
#include "store/settings.hpp"

namespace connect4::ui {

/// What an administrator may hold a player to.
struct Limits {
  int threads = 4;  ///< Searching at once.
  std::optional<std::chrono::seconds> idle;
};

inline constexpr const char* idle_words =
    "No key was pressed for a while, so your place has been freed. Do come back!\n";

struct Profile {
  Profile(const os::Folders& folders, std::uint64_t first_seed,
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

  Timestamp today() const { return games.now(); }

  /// Says how the bell now stands.
  std::string toggle_bell() {
    model::Settings chosen = settings;
    chosen.bell = !chosen.bell;
    choose(chosen);
    return settings.bell ? "The bell will ring on your turn." : "The bell is off.";
  }

  /// Changes the settings, and remembers the change.
  void choose(const model::Settings& chosen) {
    config.save_changes(settings, chosen);
    settings = chosen;
  }

  store::Warnings warnings;
  store::ConfigFile config;
  store::GameStore games;
  store::Progress progress;
  model::Settings settings;
  std::uint64_t seed;
  Limits limits;
  std::string login_name;  ///< What a friend sees, if no name has been chosen.
  std::string resume_advice = "Saved. To continue: connect4 --resume";
};

}  // namespace connect4::ui
