// From a game to the search that suits its rules.
#pragma once

#include "engine/bot/drop_search.hpp"
#include "engine/bot/turn_search.hpp"

namespace connect4::bot {

/// A node takes about twice as long on a board that needs 128 bits.
int board_cost(const Game& game);

/// The strength with its nodes cut to take as long as in Classic, and with the first moves chosen
/// more freely, so that no one line can be learnt by heart.
Strength fitted_to(const Game& game, Strength strength);

/// One seed gives unrelated numbers in different positions.
Random random_for(const Game& game, std::uint64_t seed);

/// Calls the function with a Search from the game's position.
template <class Function>
auto with_search(const Game& game, Lore lore, Table& table, Budget& budget, Function function) {
  const Referee referee(game.rules());
  if (!referee.rule_set().is_drop_only()) {
    TurnSearch turns(game, table, budget);
    return function(turns);
  }
  return with_lines(referee.geometry(), [&](const auto& lines) {
    DropSearch drops(lines, Referee::history_of(game).back(), table, budget, lore);
    return function(drops);
  });
}

/// The best of these moves, by a search that starts from an empty table.
Move think(const Game& game, std::span<const Move> moves, Strength strength, Table& table,
           Budget& budget, Random& random);

}  // namespace connect4::bot
