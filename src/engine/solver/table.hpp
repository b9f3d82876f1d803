// Transposition tables: views of zeroed memory that any number of threads may share. An entry
// holds its whole key, so a position is never taken for another. A full bucket gives up the entry
// that took the least work to find.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/rules/geometry.hpp"
#include "engine/solver/score.hpp"

namespace connect4::solver {
namespace {

/// The low bits of an entry. Each bound is kept as its distance from the furthest score, so that
/// all zeros means that nothing is known.
///
///   | work: 4 | limit + lower: ScoreBits | limit - upper: ScoreBits |
template <int ScoreBits>
struct Payload {
  static constexpr int bits = 4 + 2 * ScoreBits;
  static constexpr std::uint64_t mask = (std::uint64_t{1} << bits) - 1;
  static constexpr int limit = (1 << (ScoreBits - 1)) - 1;

  static constexpr unsigned work(std::uint64_t entry) { return entry >> (2 * ScoreBits) & 15; }

  static constexpr Bounds bounds(std::uint64_t entry) {
    constexpr unsigned field = (1U << ScoreBits) - 1;
    return {static_cast<int>(entry >> ScoreBits & field) - limit,
            limit - static_cast<int>(entry & field)};
  }

  /// Adds to what `old` knows. Work is kept as a logarithm to base 4 or so.
  static constexpr std::uint64_t merge(std::uint64_t old, Bounds found, std::uint64_t nodes) {
    const Bounds known = intersection(bounds(old), found);
    const unsigned effort = std::min<unsigned>((std::bit_width(nodes) + 2) / 2, 15);
    return std::max(effort, work(old)) << (2 * ScoreBits) | (limit + known.lower) << ScoreBits |
           (limit - known.upper);
  }
};

/// Multiplying by an odd number mixes the top bits well, and loses nothing.
inline constexpr std::uint64_t odd_multiplier = 0x9e3779b97f4a7c15;

/// `Ways` is the number of entries in a bucket.
template <class Word, unsigned Ways>
class Table;

/// An entry is one word, which is read and written whole. The top 16 bits of the mixed key, or
/// more, choose the bucket, and the entry keeps the other 48.
template <unsigned Ways>
class Table<std::uint64_t, Ways> {
 public:
  using Key = std::uint64_t;
  /// With fewer buckets than this makes, keys would no longer be exact.
  static constexpr std::size_t min_bytes = (Ways * sizeof(Key)) << Payload<6>::bits;

  Table() = default;
  Table(void* memory, std::size_t bytes)
      : buckets_(static_cast<Bucket*>(memory)),
        shift_(64 - std::countr_zero(bytes / sizeof(Bucket))) {}

  static Key key(std::uint64_t position) { return position * odd_multiplier; }
  static std::uint64_t hash(Key key) { return key; }
  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  /// Xor with the tag leaves only the payload of a match, which makes it the smallest: no branch.
  Bounds find(Key key) const {
    std::uint64_t least = ~std::uint64_t{0};
#pragma GCC unroll 4
    for (std::uint64_t& entry : bucket(key)) least = std::min(least, read(entry) ^ tag(key));
    return Data::bounds(least <= Data::mask ? least : 0);
  }

  void add(Key key, Bounds bounds, std::uint64_t nodes) const {
    Bucket& entries = bucket(key);
    unsigned cheapest = ~0U;
#pragma GCC unroll 4
    for (unsigned i = 0; i < Ways; ++i) {
      const std::uint64_t entry = read(entries[i]) ^ tag(key);
      const unsigned worth = entry <= Data::mask ? 0 : Data::work(entry) + 1;
      cheapest = std::min(cheapest, worth * Ways + i);
    }
    std::uint64_t& slot = entries[cheapest % Ways];
    const std::uint64_t old = read(slot) ^ tag(key);
    const std::uint64_t data = Data::merge(old <= Data::mask ? old : 0, bounds, nodes);
    __atomic_store_n(&slot, tag(key) | data, __ATOMIC_RELAXED);
  }

 private:
  using Data = Payload<6>;
  using Bucket = std::array<std::uint64_t, Ways>;

  static std::uint64_t read(const std::uint64_t& entry) {
    return __atomic_load_n(&entry, __ATOMIC_RELAXED);
  }
  static std::uint64_t tag(Key key) {
    return key << Data::bits;
  }
  Bucket& bucket(Key key) const {
    return buckets_[key >> shift_];
  }

  Bucket* buckets_ = nullptr;
  int shift_ = 0;
};

/// An entry is two words, a key of up to 110 bits above the payload, so each bucket has a lock.
/// Nobody waits for it: a table may always forget.
template <unsigned Ways>
class Table<Bits, Ways> {
 public:
  using Key = Bits;
  static constexpr std::size_t min_bytes = std::size_t{1} << 19;

  Table() = default;
  Table(void* memory, std::size_t bytes)
      : buckets_(static_cast<Bucket*>(memory)),
        shift_(64 - std::countr_zero(bytes / sizeof(Bucket))) {}

  static Key key(Bits position) { return position; }
  static std::uint64_t hash(Key key) {
    const std::uint64_t high = static_cast<std::uint64_t>(key >> 64) * odd_multiplier;
    return (static_cast<std::uint64_t>(key) ^ std::rotl(high, 32)) * odd_multiplier;
  }
  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  Bounds find(Key key) const {
    std::uint64_t data = 0;
    bucket(key).visit([&](const Entries& entries) {
      for (const Bits entry : entries) {
        if (holds(entry, key)) data = static_cast<std::uint64_t>(entry);
      }
    });
    return Data::bounds(data);
  }

  void add(Key key, Bounds bounds, std::uint64_t nodes) const {
    const auto worth = [key](Bits entry) {
      return holds(entry, key) ? 0 : Data::work(static_cast<std::uint64_t>(entry)) + 1;
    };
    bucket(key).visit([&](Entries& entries) {
      Bits& slot = *std::ranges::min_element(entries, {}, worth);
      const auto old = static_cast<std::uint64_t>(holds(slot, key) ? slot : 0);
      slot = key << Data::bits | Data::merge(old, bounds, nodes);
    });
  }

 private:
  using Data = Payload<7>;
  using Entries = std::array<Bits, std::min(Ways, 3U)>;
  static_assert(max_side * (max_side + 1) + Data::bits <= 128, "keys must stay exact");

  struct Bucket {
    Entries entries;
    bool locked;

    template <class Action>
    void visit(const Action& action) {
      if (__atomic_test_and_set(&locked, __ATOMIC_ACQUIRE)) return;
      action(entries);
      __atomic_clear(&locked, __ATOMIC_RELEASE);
    }
  };

  static bool holds(Bits entry, Key key) { return entry >> Data::bits == key; }
  Bucket& bucket(Key key) const { return buckets_[hash(key) >> shift_]; }

  Bucket* buckets_ = nullptr;
  int shift_ = 0;
};

}  // namespace
}  // namespace connect4::solver
