// Proves wins in games of drops and pops. It asks only "can I force a line within n moves?", and
// the attacker pops only to finish, so it sees about twice as far as the negamax does. That is
// enough for the first player's win on the usual board, which takes 21 moves.
#pragma once

#include <optional>

#include "engine/bot/table.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {

/// The drop that begins the quickest such win, if one is found before the budget is exhausted.
/// A win in one needs no proof, and gives nothing. The rule set must be is_drop_or_pop().
std::optional<Move> forced_win(const Geometry& geometry, const State& state, Table& table,
                               Budget& budget);

}  // namespace connect4::bot
