#include "engine/bot/heuristic.hpp"

#include <algorithm>

#include "engine/bot/beginner.hpp"
#include "engine/bot/drop_search.hpp"
#include "engine/bot/forced_win.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/turn_search.hpp"

namespace connect4::bot {
namespace {

/// Enough for each step of the first player's win in Pop Out on the usual board.
constexpr std::uint64_t prover_nodes = 4'000'000;

/// A level thinks with its full strength, except on the moves that it plays in haste. The seed
/// sets its form for the game, and so the share of such moves. Lapses and off days let a weaker
/// player win now and then, where fixed depths make a cliff between levels.
struct Character {
  Strength strength;
  int hasty_depth;
  std::array<int, 3> haste_percent;  ///< In good, middling and poor form.
};

constexpr Character medium{{.depth = 4, .nodes = 40'000, .whim = 110}, 1, {30, 80, 100}};
constexpr Character hard{{.depth = 100, .nodes = 500'000, .whim = 24}, 2, {0, 10, 90}};
constexpr Character expert{{.depth = 100, .nodes = 4'000'000, .whim = 32}, 0, {0, 0, 0}};

/// The first moves are chosen more freely, so that no one line can be learnt by heart.
constexpr int opening_moves = 8;
constexpr int opening_whim = 56;

/// A node takes about twice as long on a board that needs 128 bits.
int board_cost(const Game& game) {
  return Referee(game.rules()).geometry().fits_64_bits() ? 1 : 2;
}

Strength strength_for(Level level, const Game& game, std::uint64_t seed, Random& random) {
  const Character character = level == Level::Medium ? medium
                              : level == Level::Hard ? hard
                                                     : expert;
  Strength strength = character.strength;
  const int haste = Random(seed + static_cast<std::uint64_t>(level)).pick(character.haste_percent);
  if (random.below(100) < haste) strength.depth = character.hasty_depth;
  if (game.length() < opening_moves) strength.whim = std::max(strength.whim, opening_whim);
  strength.nodes /= Referee(game.rules()).rule_set().search_cost() * board_cost(game);
  return strength;
}

/// One seed gives unrelated numbers in different positions.
Random random_for(const Game& game, std::uint64_t seed) {
  const State& state = Referee::history_of(game).back();
  return Random(scramble(seed) + board_key(own_discs(state), occupied(state)).hash() +
                static_cast<std::uint64_t>(game.length()));
}

Move search(const Game& game, std::span<const Move> moves, Strength strength, Table& table,
            Budget& budget, Random& random) {
  const Referee referee(game.rules());
  table.reset(strength.nodes);
  if (!referee.rule_set().is_drop_only()) {
    TurnSearch turns(game, table, budget);
    return deepen(turns, moves, strength, budget, random);
  }
  const State& state = Referee::history_of(game).back();
  strength.depth = std::min(strength.depth, referee.geometry().cells() - count(occupied(state)));
  return with_lines(referee.geometry(), [&](const auto& lines) {
    DropSearch drops(lines, state, table, budget);
    return deepen(drops, moves, strength, budget, random);
  });
}

/// Where the prover applies, the top level gives it the first try.
std::optional<Move> proved_move(const Game& game, Table& table, Budget& budget) {
  const Referee referee(game.rules());
  if (!referee.rule_set().is_drop_or_pop()) return std::nullopt;
  const State& state = Referee::history_of(game).back();
  // A proof from the empty board is seven proofs long, and would only arrive at the centre.
  if (occupied(state) == 0) return drop(referee.geometry().column_from_centre(0));
  table.reset(prover_nodes);
  const std::optional<Move> move = forced_win(referee.geometry(), state, table, budget);
  // The prover knows nothing of the past, which can end the game in a draw.
  if (move && referee.after(Referee::history_of(game), *move).outcome == Outcome::Draw) return {};
  return move;
}

}  // namespace

Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const std::stop_token& stop) {
  Random random = random_for(game, seed);
  Budget glance(tactics_nodes, stop);
  const Foresight foresight = level == Level::Easy ? Foresight::Beginner : Foresight::Careful;
  const std::vector<Move> moves = sensible_moves(game, foresight, glance);
  if (level == Level::Easy || moves.size() == 1) {
    return {.move = beginner_move(game, moves, random), .nodes = glance.spent()};
  }
  Budget proof(prover_nodes / board_cost(game), stop);
  if (const auto move = level == Level::Perfect ? proved_move(game, table, proof) : std::nullopt) {
    return {.move = *move, .nodes = glance.spent() + proof.spent()};
  }
  const Strength strength = strength_for(level, game, seed, random);
  Budget budget(strength.nodes, stop);
  const Move move = search(game, moves, strength, table, budget, random);
  return {.move = move, .nodes = glance.spent() + proof.spent() + budget.spent()};
}

}  // namespace connect4::bot
