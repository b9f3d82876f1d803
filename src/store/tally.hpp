// The record against the bot. It is counted from the saved games, so it cannot disagree with them.
#pragma once

#include <map>
#include <vector>

#include "store/game_store.hpp"

namespace connect4::store {

struct LevelTally {
  model::Score unaided;
  model::Score helped;
};

/// Only the levels against which a game has been finished.
inline std::map<model::Strength, LevelTally> tally(const std::vector<model::Summary>& games) {
  std::map<model::Strength, LevelTally> result;
  for (const model::Summary& game : games) {
    if (!game.lineup.bot() || !game.is_over()) continue;
    LevelTally& level = result[game.lineup.bot()->strength];
    (game.lineup.helped ? level.helped : level.unaided).add(game.lineup.winning_seat(game.outcome));
  }
  return result;
}

}  // namespace connect4::store
