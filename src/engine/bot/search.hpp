// What the searches share: scores, the node budget, and iterative deepening at the root.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <stop_token>
#include <utility>

#include "connect4/types.hpp"
#include "engine/rules/random.hpp"
#include "engine/rules/rule_set.hpp"

namespace connect4::bot {

/// Scores are for the player to move. A win scores this less its distance in moves, so that the
/// winner hurries and the loser holds out.
inline constexpr int win_score = 30'000;
inline constexpr int infinite_score = win_score + 1;

constexpr int win_in(int moves) {
  return win_score - moves;
}

/// Whether the score is a win or loss that was seen to the end, rather than a judgement.
constexpr bool is_proved(int score) {
  return score > max_evaluation || score < -max_evaluation;
}

/// Where in a search a position is, and which scores matter there.
struct Window {
  int depth;  ///< Turns still to search.
  int ply;    ///< Moves from the root.
  int alpha;
  int beta;
};

/// Scores one more move, given the best so far. The first is likely to stay best, so the others
/// are only tested against it, in a window of no width, unless they pass.
template <class ScoreWithin>
int scout(const Window& window, int best, ScoreWithin score_within) {
  const int alpha = std::max(window.alpha, best);
  if (best != -infinite_score && alpha + 1 < window.beta) {
    const int bound = score_within(alpha, alpha + 1);
    if (bound <= alpha || bound >= window.beta) return bound;
  }
  return score_within(alpha, window.beta);
}

/// Counts nodes, and ends a search when they run out or a stop is requested.
class Budget {
 public:
  Budget(std::uint64_t limit, std::stop_token stop) : limit_(limit), stop_(std::move(stop)) {}

  void spend() {
    if (++spent_ % 1024 == 0 && stop_.stop_requested()) limit_ = 0;
  }
  bool is_exhausted() const { return spent_ >= limit_; }
  bool is_half_spent() const { return spent_ >= limit_ / 2; }
  std::uint64_t spent() const { return spent_; }

 private:
  std::uint64_t limit_;
  std::uint64_t spent_ = 0;
  std::stop_token stop_;
};

/// A search from one position.
class Search {
 public:
  /// The score of a legal move, looking `depth` turns ahead, this one included. Outside
  /// (alpha, beta) it is only a bound, and once the budget is exhausted it means nothing.
  virtual int score(Move move, int depth, int alpha, int beta) = 0;

 protected:
  ~Search() = default;
};

/// What a player knows about threats: only that they are good, or also which rows win an ending.
enum class Lore : std::uint8_t { Threats, OddAndEven };

/// How hard a level thinks.
struct Strength {
  int depth;            ///< In turns.
  std::uint64_t nodes;  ///< For one move.
  int whim;             ///< The most that the seed's liking for a move can add to its score.
  Lore lore = Lore::OddAndEven;
};

/// Searches the moves ever deeper, until the strength is used up or the choice is settled.
Move deepen(Search& search, std::span<const Move> moves, const Strength& strength,
            const Budget& budget, Random& random);

}  // namespace connect4::bot
