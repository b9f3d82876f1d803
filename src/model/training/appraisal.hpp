// The one grading: by the chance that each move threw away, for the people who played.
#pragma once

#include <array>

#include "connect4/chances.hpp"
#include "model/record.hpp"

namespace connect4::model {

/// How strong the two players of a game are.
class Ratings {
 public:
  Ratings() = default;
  explicit Ratings(Rating both) : ratings_{both, both} {}
  /// The bot has its own rating. Anyone else is taken for an equal of the one at this keyboard.
  Ratings(const Lineup& lineup, Rating own);

  Rating of(Player player) const { return ratings_[static_cast<std::size_t>(player)]; }
  /// That of the one at this keyboard, for whom reasons are chosen.
  Rating reader() const { return of(reader_); }
  int chance_of(const Position& position, const Assessment& assessment) const;
  Chances chances_of(const Position& position, Move move, const Analysis& analysis) const;

 private:
  std::array<Rating, 2> ratings_;
  Player reader_ = Player::First;
};

/// Best where no move leads to more. Otherwise it follows the chance thrown away, and is stricter
/// with a slip, which could have been seen. An oversight is an error whatever it cost.
Verdict grade_of(const Position& position, Move move, const Analysis& analysis,
                 const Ratings& ratings);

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
  Appraisal(Game game, Review review, Ratings ratings, int given = 0);

  const Review& review() const { return review_; }
  const Ratings& ratings() const { return ratings_; }
  const Chances& chances(std::size_t at) const { return chances_.at(at); }
  /// What the move threw away, against this opponent or against an equal, whichever is more.
  int cost(std::size_t at) const { return costs_.at(at).thrown_away(); }
  /// The move that would have kept it; the move itself if there is none.
  Move better(std::size_t at) const { return costs_.at(at).better; }
  Verdict grade(std::size_t at) const { return grades_.at(at); }
  /// A percentage: each move earns 100, less three for each point of chance that it threw away.
  std::optional<int> accuracy(Player player) const;

  /// The player's move that threw away the most.
  std::optional<std::size_t> turning_point(Player player) const;
  /// The same, if it was an error.
  std::optional<std::size_t> worst_error(Player player) const;
  /// The move to learn from: a three left unblocked, if that ended the game, since a player who
  /// does not see those can use nothing deeper; or else the turning point.
  std::optional<std::size_t> lesson(Player player) const;
  /// The player's sound move that gained the most over the other choices.
  std::optional<std::size_t> best_moment(Player player) const;
  /// Empty if a stop was requested.
  std::optional<Comment> comment(std::size_t at, Coach& coach, const std::stop_token& stop) const;

 private:
  Position before(std::size_t at) const { return game_.position_after(static_cast<int>(at)); }
  int merit(std::size_t at) const;

  Game game_;
  Review review_;
  Ratings ratings_;
  std::size_t given_;
  std::vector<Chances> chances_;
  std::vector<Chances> costs_;
  std::vector<Verdict> grades_;
};

}  // namespace connect4::model
