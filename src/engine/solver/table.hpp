// Transposition tables: views of zeroed memory that any number of threads may share. An entry
// holds its whole key, so a position is never taken for another. A full bucket gives up the entry
// that took the least work to find.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/rules/geometry.hpp"
#include "engine/solver/searcher.hpp"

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

struct WideKey {
  std::uint64_t mixed;  ///< The position's low word, mixed with the high one.
  std::uint64_t tag;    ///< The high word, above the payload.
};

/// An entry is two words: a key of up to 110 bits, and the payload. Since they cannot be written at
/// once, a shared bucket counts its changes, and is odd during one. Nobody waits for a change to
/// end: a table may always forget.
template <unsigned Ways>
class Table<Bits, Ways> {
 public:
  using Key = WideKey;
  static constexpr std::size_t min_bytes = std::size_t{1} << 19;

  Table() = default;
  Table(void* memory, std::size_t bytes)
      : buckets_(static_cast<Bucket*>(memory)),
        shift_(64 - std::countr_zero(bytes / sizeof(Bucket))) {}

  static Key key(Bits position) {
    const auto high = static_cast<std::uint64_t>(position >> 64);
    const auto low = static_cast<std::uint64_t>(position);
    return {(low ^ high * odd_multiplier) * odd_multiplier, high << Data::bits};
  }
  static std::uint64_t hash(Key key) { return key.mixed; }
  void prefetch(Key key) const { __builtin_prefetch(&bucket(key)); }

  Bounds find(Key key) const {
    const Bucket& entries = bucket(key);
    const std::uint64_t changes = is_shared ? read(entries.back().tag) : 0;
    std::uint64_t data = 0;
#pragma GCC unroll 3
    for (unsigned i = 0; i < capacity; ++i) data |= payload(entries[i], key);
    if (is_shared && (changes % 2 != 0 || changes != read(entries.back().tag))) data = 0;
    return Data::bounds(data);
  }

  void add(Key key, Bounds bounds, std::uint64_t nodes) const {
    Bucket& entries = bucket(key);
    std::uint64_t& counter = entries.back().tag;
    const std::uint64_t changes = is_shared ? __atomic_fetch_or(&counter, 1, __ATOMIC_ACQUIRE) : 0;
    if (changes % 2 != 0) return;
    unsigned cheapest = ~0U;
#pragma GCC unroll 3
    for (unsigned i = 0; i < capacity; ++i) {
      const unsigned worth = payload(entries[i], key) != 0 ? 0 : Data::work(entries[i].tag) + 1;
      cheapest = std::min(cheapest, worth * Ways + i);
    }
    Key& slot = entries[cheapest % Ways];
    write(slot.tag, key.tag | Data::merge(payload(slot, key), bounds, nodes));
    write(slot.mixed, key.mixed);
    if (is_shared) write(counter, changes + 2);
  }

 private:
  using Data = Payload<7>;
  using Bucket = std::array<Key, Ways>;
  static_assert(max_side * (max_side + 1) + Data::bits <= 128, "keys must stay exact");

  /// A table with one entry to a bucket is private. In the others, the count takes the last place.
  static constexpr bool is_shared = Ways > 1;
  static constexpr unsigned capacity = is_shared ? Ways - 1 : 1;

  static std::uint64_t read(const std::uint64_t& word) {
    return is_shared ? __atomic_load_n(&word, __ATOMIC_ACQUIRE) : word;
  }
  static void write(std::uint64_t& word, std::uint64_t value) {
    __atomic_store_n(&word, value, is_shared ? __ATOMIC_RELEASE : __ATOMIC_RELAXED);
  }
  /// Zero if the entry is for another key.
  static std::uint64_t payload(const Key& entry, Key key) {
    const std::uint64_t rest = read(entry.tag) ^ key.tag;
    return rest & -std::uint64_t{((read(entry.mixed) ^ key.mixed) | rest >> Data::bits) == 0};
  }
  Bucket& bucket(Key key) const {
    return buckets_[key.mixed >> shift_];
  }

  Bucket* buckets_ = nullptr;
  int shift_ = 0;
};

}  // namespace
}  // namespace connect4::solver
