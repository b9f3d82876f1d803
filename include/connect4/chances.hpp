// What a move is worth between people, who do not play perfectly: a loss in 20 is nearly even
// between beginners, and a loss in 2 is not. The figures may change between versions.
#pragma once

#include <optional>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"

namespace connect4 {

/// From 0 to 100: what a mover of this rating can expect to score after the move, against an equal
/// unless the opponent's rating is given. A draw scores 50. A rating beyond the bots' range counts
/// as its nearer end. It is fitted to Classic on 7x6, and is a rougher guide elsewhere. Throws
/// IllegalMove.
int chance_of(const Position& position, const Assessment& assessment, Rating rating,
              std::optional<Rating> against = {});

/// A move's chance, beside the best that was to be had.
struct Chances {
  int played = 0;
  /// Of the moves that lead to more, the one with the highest chance. The move itself, if none of
  /// them has a higher chance than it has and it is no oversight.
  Move better;
  int best = 0;  ///< The chance of that move.

  int thrown_away() const { return best - played; }
  friend bool operator==(const Chances&, const Chances&) = default;
};

/// `analysis` is the finished one of this position. Throws Error if the move is not in it.
Chances chances_of(const Position& position, Move move, const Analysis& analysis, Rating rating,
                   std::optional<Rating> against = {});
/// For each move of the game, given its review.
std::vector<Chances> chances_of(const Game& game, const Review& review, Rating rating);

/// Whether the move lets go a win in four moves or fewer, or allows such a loss where another move
/// did not. Throws Error if the move is not in the analysis.
bool is_slip(Move move, const Analysis& analysis);
/// Whether it passes up a win in one, or lets the opponent win at once where another move did not.
bool is_oversight(Move move, const Analysis& analysis);

/// The place in the review of the player's move that threw away the most. A slip is preferred to a
/// somewhat larger loss, since it could have been seen. Empty if the player made no move from the
/// place `from` on.
std::optional<std::size_t> turning_point(const Review& review, const std::vector<Chances>& chances,
                                         Player player, std::size_t from = 0);

/// Whether a player of this rating can act on the reason: it is played out soon, or is on the board
/// to be pointed at. A distant odd or even threat also takes a player who counts rows.
bool is_usable(const Reason& reason, Rating rating);
/// What can be said for a move from the board alone. `avoided` is the reason against a worse move
/// that it is compared with, if any. Throws IllegalMove.
Reason plain_reason(const Position& position, Move move, const Reason& avoided = {});

}  // namespace connect4
