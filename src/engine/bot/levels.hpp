// How each level chooses its move.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/game.hpp"
#include "connect4/solver.hpp"
#include "engine/bot/search.hpp"
#include "engine/rules/random.hpp"

namespace connect4::bot {

/// The easy level picks one of the moves without looking ahead. A beginner plays where the action
/// is and adds to their own discs, and so walks into double threats and plays under winning slots.
Move beginner_move(const Game& game, std::span<const Move> moves, Random& random);

/// For the levels that judge rather than solve: a move for an unfinished game, never marked exact,
/// and after a stop the best so far. Nothing left in the table affects the choice.
Choice heuristic_choice(Level level, const Game& game, std::uint64_t seed, Table& table,
                        const MoveLimits& allowed);

// The bot at any rating. It has one dial, its focus. For each move it draws an attention near its
// focus, and sees all that takes no more than that:
//
//      0 to  600   wins and losses in one: stacks, then rows, diagonals and slots above
//    700 to 1500   one more turn ahead for each 100, and from 1100 odd and even rows
//   1500 to 2550   ever deeper, as far as `expert`, and ever longer endings counted out exactly
//
// So it overlooks hard things before easy ones, and, with no form for the day, it is steady.

/// A move for an unfinished game, never marked exact. After a stop it is the best so far.
Choice rated_choice(int focus, const Game& game, std::uint64_t seed, Table& table,
                    const MoveLimits& allowed);

// The level that solves.

/// A best move, and a count of the ways in which the opponent can then go wrong.
struct BestMove {
  int column = 0;
  int pitfalls = 0;
};

struct Findings {
  std::vector<BestMove> moves;  ///< From left to right. Empty if a limit was hit.
  int score = 0;
  std::uint64_t nodes = 0;
};

/// Searches for the moves that perfect_choice() draws among. No seed enters into it.
Findings find_best_moves(const Position& position, const SolveLimits& limits);

/// A move with the top score, or on 8x7 one that keeps the book's win, for an unfinished game.
/// Empty if the rules cannot be solved, if the position is too large to solve in good time, or
/// after a stop request.
std::optional<Choice> perfect_choice(const Game& game, std::uint64_t seed,
                                     const std::stop_token& stop);

// The calibration: what `make calibrate` measured in Classic on 7x6.

/// For each level, about the mean of what the rungs near it imply.
inline constexpr auto level_ratings = std::to_array({800, 1200, 1800, 2180, 2430});

inline constexpr int rung_spacing = 200;
/// The focus that plays at lowest_rating, and at each rung above it.
inline constexpr auto rung_focus =
    std::to_array({-25, 180, 410, 670, 860, 1045, 1240, 1490, 1880, 2250, 2700});
static_assert(lowest_rating.value + rung_spacing * (rung_focus.size() - 1) == highest_rating.value);

constexpr int focus_at(Rating rating) {
  const int rung = (rating.value - lowest_rating.value) / rung_spacing;
  const int above = (rating.value - lowest_rating.value) % rung_spacing;
  if (above == 0) return rung_focus[rung];
  return rung_focus[rung] + (rung_focus[rung + 1] - rung_focus[rung]) * above / rung_spacing;
}

// What a person sees at a glance. Each win, theirs or the opponent's, takes so much attention to
// notice: a stack the least, then a row, then a diagonal, and more if the line has a gap, lies far
// from the last move, or needs a slot that only this move opens.

/// With this much attention nothing is missed that one move and its reply would show.
inline constexpr int full_attention = 600;

/// The moves that seem worth a thought, never none: the wins that are noticed, or else the moves
/// in which no danger is.
std::vector<Move> noticed_moves(const Game& game, int attention);

// What can be seen by looking at one turn and the reply to it. Every level starts from here, so
// none misses a win in one or a block, whatever its search makes of the position.

/// Far more than a turn and its reply take in real play; it bounds contrived positions.
inline constexpr std::uint64_t tactics_nodes = 2'000'000;

/// Whether a player notices that a move opens up a win which the opponent did not have before.
enum class Foresight : std::uint8_t { Beginner, Careful };

/// The moves worth a thought, never none. They are the first of these that there are: wins with
/// this move; wins within this turn; moves after which the opponent cannot win in one turn; moves
/// that stop one of the opponent's wins; moves that do not lose on the spot.
std::vector<Move> sensible_moves(const Game& game, Foresight foresight, Budget& budget);

/// Proves wins in games of drops and pops. It asks only "can I force a line within n moves?", and
/// the attacker pops only to finish, so it sees about twice as far as the negamax does. That is
/// enough for the first player's win on the usual board, which takes 21 moves.
/// The move that begins the quickest such win, marked exact. Empty if none is found in good time,
/// if the game is not one of drops and pops, or after a stop request.
std::optional<Choice> proved_win(const Game& game, Table& table, const std::stop_token& stop);

}  // namespace connect4::bot
