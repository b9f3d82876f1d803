#include "engine/bot/search.hpp"

#include <bit>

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

constexpr std::uint64_t most_buckets = 1 << 17;  // 8 MB

/// The table counts the distance to a win from the position, and the search from the root.
constexpr int nearer(int score, int moves) {
  if (!is_proved(score)) return score;
  return score > 0 ? score + moves : score - moves;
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

void Table::reset(std::uint64_t nodes) {
  const std::size_t size = std::bit_ceil(std::min(nodes / 8, most_buckets));
  if (size != buckets_.size() || ++generation_ == 0) {
    buckets_.assign(size, {});
    generation_ = 1;
  }
}

Table::Advice Table::probe(const Key& key, const Window& window) const {
  for (const Entry& entry : buckets_[slot(key)].entries) {
    if (entry.generation != generation_ || entry.key != key) continue;
    const int lower = nearer(entry.lower, -window.ply);
    const int upper = nearer(entry.upper, -window.ply);
    if (entry.depth >= window.depth) {
      if (lower >= window.beta || lower == upper) return {lower, entry.move};
      if (upper <= window.alpha) return {upper, entry.move};
    }
    return {std::nullopt, entry.move};
  }
  return {};
}

void Table::store(const Key& key, const Window& window, int score, int move) {
  auto& [deepest, newest] = buckets_[slot(key)].entries;
  const bool displaces =
      deepest.generation != generation_ || deepest.key == key || deepest.depth <= window.depth;
  // Far enough out that no distance from the root brings it into a window.
  constexpr int unbounded = infinite_score + max_moves;
  const int stored = nearer(score, window.ply);
  (displaces ? deepest : newest) = {
      .key = key,
      .lower = static_cast<std::int16_t>(score > window.alpha ? stored : -unbounded),
      .upper = static_cast<std::int16_t>(score < window.beta ? stored : unbounded),
      .depth = static_cast<std::uint8_t>(window.depth),
      .move = static_cast<std::uint8_t>(move),
      .generation = generation_,
  };
}

}  // namespace connect4::bot
