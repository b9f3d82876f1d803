// The record against the bot. It is counted from the saved games, so it cannot disagree with them.
#pragma once

#include <map>
#include <vector>

#include "store/game_store.hpp"

namespace connect4::store {

struct LevelTally {
  Score unaided;
  Score helped;
};

/// Only the levels against which a game has been finished.
inline std::map<Level, LevelTally> tally(const std::vector<Summary>& games) {
  std::map<Level, LevelTally> result;
  for (const Summary& game : games) {
    if (!game.lineup.bot || !game.position.is_over()) continue;
    LevelTally& level = result[*game.lineup.bot];
    (game.lineup.helped ? level.helped : level.unaided)
        .add(game.lineup.winning_seat(game.position.outcome()));
  }
  return result;
}

}  // namespace connect4::store
