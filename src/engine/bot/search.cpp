#include "engine/bot/search.hpp"

#include <algorithm>
#include <vector>

namespace connect4::bot {
namespace {

struct Candidate {
  Move move;
  /// Fixed for the whole search, so that games vary among moves that are nearly as good.
  int liking;
  /// With the liking. Exact for the best candidate and an upper bound for the others.
  int score = 0;
};

constexpr int shifted(int score, int amount) {
  return is_proved(score) ? score : score + amount;
}

constexpr bool is_lost(const Candidate& candidate) {
  return candidate.score < 0 && is_proved(candidate.score);
}

/// Brings the best candidate to the front. An unfinished pass still counts, as it begins with
/// the best of the pass before.
void search_pass(Search& search, std::vector<Candidate>& candidates, int depth,
                 const Budget& budget) {
  int best = -infinite_score;
  for (auto next = candidates.begin(); next != candidates.end(); ++next) {
    const int alpha = shifted(best, -next->liking);
    const bool is_first = next == candidates.begin();
    int score = search.score(next->move, depth, alpha, is_first ? infinite_score : alpha + 1);
    if (!is_first && score > alpha) score = search.score(next->move, depth, alpha, infinite_score);
    if (budget.is_exhausted()) return;
    next->score = shifted(score, next->liking);
    if (score > alpha) {
      best = next->score;
      std::rotate(candidates.begin(), next, next + 1);
    }
  }
}

}  // namespace

Move deepen(Search& search, std::span<const Move> moves, const Strength& strength,
            const Budget& budget, Random& random) {
  std::vector<Candidate> candidates;
  for (const Move move : moves) {
    candidates.push_back({move, random.below(strength.whim + 1)});
    // Shuffled, so that the seed also chooses among equally quick wins and equally slow losses.
    std::swap(candidates.back(), candidates[random.below(static_cast<int>(candidates.size()))]);
  }
  for (int depth = 1; depth <= strength.depth && candidates.size() > 1; ++depth) {
    search_pass(search, candidates, depth, budget);
    if (budget.is_half_spent() || is_proved(candidates.front().score)) break;
    std::erase_if(candidates, is_lost);
  }
  return candidates.front().move;
}

}  // namespace connect4::bot
