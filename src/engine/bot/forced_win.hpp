// Proves wins in games of drops and pops. It asks only "can I force a line within n moves?", and
// the attacker pops only to finish, so it sees about twice as far as the negamax does. That is
// enough for the first player's win on the usual board, which takes 21 moves.
#pragma once

#include <optional>

#include "connect4/bot.hpp"
#include "engine/bot/table.hpp"

namespace connect4::bot {

/// The move that begins the quickest such win, marked exact. Empty if none is found in good time,
/// if the game is not one of drops and pops, or after a stop request.
std::optional<Choice> proved_win(const Game& game, Table& table, const std::stop_token& stop);

}  // namespace connect4::bot
