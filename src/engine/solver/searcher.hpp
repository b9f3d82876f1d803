// The face of the search, which hides the board's shape and the processor's instructions.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/rules/geometry.hpp"
#include "engine/solver/pages.hpp"
#include "engine/solver/weights.hpp"

namespace connect4::solver {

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

}  // namespace connect4::solver
