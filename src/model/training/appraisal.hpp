// A review as it bears on players of one rating: graded by the chance that each move threw away.
#pragma once

#include "connect4/chances.hpp"

namespace connect4::model {

/// Best where no move leads to more. Otherwise it follows the chance thrown away, and is stricter
/// with a slip, which could have been seen.
Verdict grade_of(const Position& position, Move move, const Analysis& analysis, Rating rating);

constexpr bool is_error(Verdict verdict) {
  return verdict == Verdict::Mistake || verdict == Verdict::Blunder;
}

/// Whether it is proved to end so within the few moves that a person can read.
bool ends_soon(const Prospect& prospect, Standing standing);

/// Why a move was worse than another, in terms that the player can use.
struct Comment {
  Reason against;  ///< Its line begins with the move. It gives no better move away.
  Reason better;   ///< Its line begins with the better move, or with the move if there is none.
};

/// Moves are given by their place in the review, from 0.
class Appraisal {
 public:
  /// The first `given` moves were nobody's choice, and are never picked out.
  Appraisal(Game game, Review review, Rating rating, int given = 0);

  const Review& review() const { return review_; }
  Rating rating() const { return rating_; }
  const Chances& chances(std::size_t at) const { return chances_.at(at); }
  Verdict grade(std::size_t at) const { return grades_.at(at); }
  /// A percentage: each move earns 100, less three for each point of chance that it threw away.
  std::optional<int> accuracy(Player player) const;

  /// The player's move that threw away the most.
  std::optional<std::size_t> turning_point(Player player) const;
  /// The same, if it was an error.
  std::optional<std::size_t> worst_error(Player player) const;
  /// The player's sound move that gained the most over the other choices.
  std::optional<std::size_t> best_moment(Player player) const;
  /// Empty if a stop was requested.
  std::optional<Comment> comment(std::size_t at, Coach& coach, const std::stop_token& stop) const;

 private:
  Position before(std::size_t at) const { return game_.position_after(static_cast<int>(at)); }
  int merit(std::size_t at) const;

  Game game_;
  Review review_;
  Rating rating_;
  std::size_t given_;
  std::vector<Chances> chances_;
  std::vector<Verdict> grades_;
};

}  // namespace connect4::model
