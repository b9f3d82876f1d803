#include "engine/bot/heuristic.hpp"

#include "engine/bot/beginner.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/think.hpp"

namespace connect4::bot {
namespace {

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

}  // namespace

Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const MoveLimits& allowed) {
  Random random = random_for(game, seed);
  Budget glance(tactics_nodes, allowed.stop);
  const std::optional<Character> character = character_of(level);
  const Foresight foresight = character ? Foresight::Careful : Foresight::Beginner;
  const std::vector<Move> moves = sensible_moves(game, foresight, glance);
  if (!character || moves.size() == 1) {
    return {.move = beginner_move(game, moves, random), .nodes = glance.spent()};
  }
  const Random form(seed + static_cast<std::uint64_t>(level));
  const Strength strength =
      allowed.held(strength_for(*character, game, form, random), glance.spent());
  Budget budget(strength.nodes, allowed.stop);
  const Move move = think(game, moves, strength, table, budget, random);
  return {.move = move, .nodes = glance.spent() + budget.spent()};
}

}  // namespace connect4::bot
