// The easy level: the habits of someone who has just learnt the rules.
#pragma once

#include <span>

#include "connect4/game.hpp"
#include "engine/rules/random.hpp"

namespace connect4::bot {

/// Picks one of the moves without looking ahead. A beginner plays where the action is and adds to
/// their own discs, and so walks into double threats and plays under winning slots.
Move beginner_move(const Game& game, std::span<const Move> moves, Random& random);

}  // namespace connect4::bot
