// What can be seen by looking at one turn and the reply to it. Every level starts from here, so
// none misses a win in one or a block, whatever its search makes of the position.
#pragma once

#include <vector>

#include "engine/bot/search.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {

/// Far more than a turn and its reply take in real play; it bounds contrived positions.
inline constexpr std::uint64_t tactics_nodes = 2'000'000;

/// Whether a player notices that a move opens up a win which the opponent did not have before.
enum class Foresight : std::uint8_t { Beginner, Careful };

/// The moves worth a thought, never none. They are the first of these that there are: wins with
/// this move; wins within this turn; moves after which the opponent cannot win in one turn; moves
/// that stop one of the opponent's wins; moves that do not lose on the spot.
std::vector<Move> sensible_moves(const Game& game, Foresight foresight, Budget& budget);

}  // namespace connect4::bot
