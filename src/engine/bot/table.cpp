#include "engine/bot/table.hpp"

#include <algorithm>
#include <bit>

namespace connect4::bot {
namespace {

constexpr std::uint64_t most_buckets = 1 << 17;  // 8 MB

/// The table counts the distance to a win from the position, and the search from the root.
constexpr int nearer(int score, int moves) {
  if (!is_proved(score)) return score;
  return score > 0 ? score + moves : score - moves;
}

}  // namespace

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
