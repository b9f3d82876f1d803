// The face of the search, which hides the board's shape and the processor's instructions.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rules/geometry.hpp"

namespace connect4::solver {

/// Memory for a table, straight from the system: zeroed, and costing nothing until it is touched.
class Pages {
 public:
  /// One huge page; also the least that leaves a table's entries room for exact keys.
  static constexpr std::size_t min_bytes = std::size_t{2} << 20;

  /// Takes the largest power of two within `bytes` that the machine can give, and at least
  /// min_bytes. Throws Error if not even that is to be had.
  explicit Pages(std::size_t bytes);
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;
  ~Pages();

  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  void* mapping_ = nullptr;
  void* data_ = nullptr;
  std::size_t size_;
};

// What the move ordering looks at, and how much each thing counts.

enum Feature : std::uint8_t {
  UpperThreats,   ///< Threats on the rows that a follower gets, not above an enemy threat.
  LowerThreats,   ///< The same on the other rows.
  StackedThreat,  ///< There is a threat right above another.
  NearThreat,     ///< There is a threat right above a landing cell.
  SpoiltThreat,   ///< The move lets the enemy block an old threat.
  Forcing,        ///< The enemy has to block.
  Replies,        ///< The enemy's safe replies.
  EnemyLines,     ///< The enemy's lines that following up would not stop.
  LinesBlocked,   ///< The enemy's open lines through the cell.
  LinesExtended,  ///< Open lines through the cell that the mover has begun.
  PairsBlocked,   ///< The enemy's half-made lines through the cell, if they are long ones.
  FeatureCount,
};

inline constexpr int placement_columns = 4;
inline constexpr int placement_rows = 6;

/// Cells go by their distance from the centre column and their row. On larger boards the outer
/// columns share weights, and the higher rows repeat the top two.
constexpr int placement(int from_centre, int row) {
  const int x = from_centre < placement_columns ? from_centre : placement_columns - 1;
  const int y = row < placement_rows ? row : placement_rows - 2 + row % 2;
  return x * placement_rows + y;
}

using FeatureWeights = std::array<int, FeatureCount>;

struct SideWeights {
  /// For a player who has only to hold out, and for one who has to win.
  std::array<FeatureWeights, 2> features;
  std::array<int, placement_columns * placement_rows> cells;
};

/// For a player facing an even number of free cells, and an odd one.
using Weights = std::array<SideWeights, 2>;

/// Fitted by src/tools/tune.cpp to make searches of boards like this one small.
const Weights& fitted_weights(const Geometry& geometry);

/// An unfinished drop-only position, in the layout of the rules.
struct Board {
  Bits own;  ///< The discs of the player to move.
  Bits occupied;
};

/// The positions that threads are inside right now, so that others can look elsewhere first.
/// It is only advice: a lost or mistaken mark costs time and nothing else.
class BusySet {
 public:
  bool contains(std::uint64_t hash) const {
    return marks_[slot(hash)].load(std::memory_order_relaxed) == hash;
  }
  void enter(std::uint64_t hash) { marks_[slot(hash)].store(hash, std::memory_order_relaxed); }
  void leave(std::uint64_t hash) { marks_[slot(hash)].store(0, std::memory_order_relaxed); }

 private:
  static constexpr int slot_bits = 12;
  static std::size_t slot(std::uint64_t hash) { return hash >> (64 - slot_bits); }

  std::array<std::atomic<std::uint64_t>, 1U << slot_bits> marks_{};
};

/// Hears of the nodes that a search visits, a fraction of a millisecond's worth at a time.
class Watcher {
 public:
  /// Returns false to abandon the search.
  virtual bool visited(std::uint64_t nodes) = 0;

 protected:
  ~Watcher() = default;
};

/// Does the player to move score at least `target`?
struct ScoreTest {
  Board board;
  int target;
  const Pages* table;
  BusySet* busy;  ///< Null for a search on one thread.
};

struct Answer {
  /// A lower bound on the score if it reaches the target, and else an upper bound.
  int bound;
  /// A move that reaches the target, if any does.
  int column;
};

/// One thread's search. It learns from each question how to order moves for the next.
class Searcher {
 public:
  virtual ~Searcher();
  /// Empty if the watcher abandoned the search.
  virtual std::optional<Answer> ask(const ScoreTest& question, Watcher& watcher) = 0;
  virtual void forget_lessons() = 0;
  /// `other` must have been made with the same arguments.
  virtual void learn_from(const Searcher& other) = 0;
};

/// Whether the search holds the board in 64 bits, which lets it use vectors and is several times
/// as fast. With lines of four it can do without the spare row.
constexpr bool fits_one_word(const Geometry& geometry) {
  return geometry.fits_64_bits() || (geometry.connect() == 4 && geometry.cells() <= 64);
}

/// Every set gives the same answers after the same number of nodes.
enum class Instructions : std::uint8_t { Portable, Avx2, Avx512 };

/// The sets that this build and this processor have, the fastest last.
std::vector<Instructions> available_instructions();

// Each of these is compiled for its own instructions. They pass plain pointers, because a library
// template compiled there could be picked by the linker for the whole program.
Searcher* new_portable_searcher(const Geometry& geometry, const Weights& weights);
Searcher* new_avx2_searcher(const Geometry& geometry, const Weights& weights);
Searcher* new_avx512_searcher(const Geometry& geometry, const Weights& weights);
/// For any board, in 128 bits.
Searcher* new_wide_searcher(const Geometry& geometry, const Weights& weights);

/// The caller owns the result.
Searcher* new_searcher(const Geometry& geometry, const Weights& weights, Instructions instructions);

// Scores, which are always for the player to move: 0 is a draw, and a win is worth more the more
// cells it leaves free.

/// The score of winning with the very next disc. A win `n` plies later is win_score(free - n).
constexpr int win_score(int free_cells) {
  return (free_cells + 1) / 2;
}

/// The most discs that can be played before it is settled whether a score reaches `target`: by
/// then the mover has won in time or failed to, or the enemy has.
constexpr int plies_to_settle(int free_cells, int target) {
  return target > 0 ? (free_cells + 1 - 2 * target) | 1 : (free_cells + 2 * target) & ~1;
}

/// What is known of a score; both ends are included.
struct Bounds {
  int lower;
  int upper;

  /// The same knowledge from the other player's side.
  constexpr Bounds operator-() const { return {-upper, -lower}; }
  friend constexpr bool operator==(Bounds, Bounds) = default;
};

inline constexpr Bounds any_score{-1000, 1000};
inline constexpr Bounds sign_only{-1, 1};

constexpr Bounds intersection(Bounds a, Bounds b) {
  return {std::max(a.lower, b.lower), std::min(a.upper, b.upper)};
}

}  // namespace connect4::solver
