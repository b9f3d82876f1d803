#include "engine/bot/think.hpp"

#include <algorithm>

namespace connect4::bot {

int board_cost(const Game& game) {
  return Referee(game.rules()).geometry().fits_64_bits() ? 1 : 2;
}

Strength fitted_to(const Game& game, Strength strength) {
  constexpr int opening_moves = 8;
  constexpr int opening_whim = 56;
  if (game.length() < opening_moves) strength.whim = std::max(strength.whim, opening_whim);
  strength.nodes /= Referee(game.rules()).rule_set().search_cost() * board_cost(game);
  return strength;
}

Random random_for(const Game& game, std::uint64_t seed) {
  const State& state = Referee::history_of(game).back();
  return Random(scramble(seed) + board_key(own_discs(state), occupied(state)).hash() +
                static_cast<std::uint64_t>(game.length()));
}

Move think(const Game& game, std::span<const Move> moves, Strength strength, Table& table,
           Budget& budget, Random& random) {
  const Referee referee(game.rules());
  table.reset(strength.nodes);
  if (referee.rule_set().is_drop_only()) {
    const State& state = Referee::history_of(game).back();
    strength.depth = std::min(strength.depth, referee.geometry().cells() - count(occupied(state)));
  }
  return with_search(game, strength.lore, table, budget, [&](Search& search) {
    return deepen(search, moves, strength, budget, random);
  });
}

}  // namespace connect4::bot
