// A store in a throwaway home, with a clock that ticks at each save.
#pragma once

#include <doctest/doctest.h>

#include "connect4/notation.hpp"
#include "store/stores.hpp"
#include "support/home.hpp"

namespace connect4::testing {

using Games = std::vector<std::string>;

/// The samples' opening comment names the manual's page as it was called when they were stored.
inline std::string with_todays_comment(std::string sample) {
  constexpr std::string_view page = "connect4(5)";
  return sample.replace(sample.find(page), page.size(), "connect4-files(5)");
}

struct Saves {
  Home home;
  store::Disk disk;
  Timestamp time{};
  store::GameStore games{home.folders().state, disk,
                         [this] { return time += std::chrono::seconds(1); }};
  std::string sample = contents_of("tests/store/samples/version1.game");

  store::SavedGame save(std::string_view moves, const model::Lineup& lineup = {}) {
    store::SavedGame game{{parse_game(moves), lineup}};
    REQUIRE(games.save(game));
    return game;
  }
  void play(store::SavedGame& game, int column) {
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

}  // namespace connect4::testing
