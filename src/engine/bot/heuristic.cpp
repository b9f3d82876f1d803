#include "engine/bot/heuristic.hpp"

#include "engine/bot/beginner.hpp"
#include "engine/bot/forced_win.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/thought.hpp"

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

/// Empty for a level that does not search. With no default, a new level must be given its own.
constexpr std::optional<Character> character_of(Level level) {
  switch (level) {
    case Level::Easy: return std::nullopt;
    case Level::Medium: return medium;
    case Level::Hard: return hard;
    case Level::Expert:
    case Level::Perfect: return expert;
  }
  throw Error("there is no such level");
}

Strength strength_for(const Character& character, const Game& game, Random form, Random& random) {
  Strength strength = character.strength;
  const int haste = form.pick(character.haste_percent);
  if (random.below(100) < haste) strength.depth = character.hasty_depth;
  return fitted_to(game, strength);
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
                        const Leash& leash) {
  Random random = random_for(game, seed);
  Budget glance(tactics_nodes, leash.stop);
  const std::optional<Character> character = character_of(level);
  const Foresight foresight = character ? Foresight::Careful : Foresight::Beginner;
  const std::vector<Move> moves = sensible_moves(game, foresight, glance);
  if (!character || moves.size() == 1) {
    return {.move = beginner_move(game, moves, random), .nodes = glance.spent()};
  }
  Budget proof(leash.for_proof(prover_nodes / board_cost(game)), leash.stop_proving);
  if (const auto move = level == Level::Perfect ? proved_move(game, table, proof) : std::nullopt) {
    return {.move = *move, .nodes = glance.spent() + proof.spent()};
  }
  const Random form(seed + static_cast<std::uint64_t>(level));
  const Strength strength =
      leash.held(strength_for(*character, game, form, random), glance.spent() + proof.spent());
  Budget budget(strength.nodes, leash.stop);
  const Move move = think(game, moves, strength, table, budget, random);
  return {.move = move, .nodes = glance.spent() + proof.spent() + budget.spent()};
}

}  // namespace connect4::bot
