// Exact scores for games in which the players only drop discs: Classic and Five-in-a-Row.
//
// A score is for the player to move, with best play on both sides. 0 is a draw. A win that ends
// with the board's t-th disc scores floor((cells + 2 - t) / 2), and a loss is the negative of the
// opponent's win.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "connect4/position.hpp"

namespace connect4 {

bool is_solvable(const Rules& rules);

/// How many more discs are played when a position has this score.
int moves_to_end(const Position& position, int score);

struct SolverOptions {
  /// How many threads may work at once, the callers' own included.
  int threads = 1;
  /// Rounded down to a power of two, at least 2, and shrunk further if the machine's memory or the
  /// process's resource limits call for it. The library reads no files, so it cannot see a
  /// container's limit: keep this, and 3 MB for each thread, within that.
  std::size_t table_megabytes = 64;
  /// Whether to look up openings in the built-in book, where the rules have one.
  bool use_book = true;
};

struct SolveProgress {
  std::uint64_t nodes;  ///< Searched by this call so far.
  int lower;            ///< The score now being sought is at least this...
  int upper;            ///< ...and at most this.
};

/// When a call gives up. Either limit is noticed within about a millisecond.
struct SolveLimits {
  std::stop_token stop;
  std::uint64_t nodes = std::numeric_limits<std::uint64_t>::max();
  /// Called on the caller's thread several times a second during a long search.
  std::function<void(const SolveProgress&)> on_progress;
};

/// What one call learns speeds up the next. Several threads may call one Solver at once.
///
/// Each question gives nothing if a limit ended it. It throws IllegalMove if the game is over,
/// and BadRules if the position has other rules than the solver.
class Solver {
 public:
  /// Throws BadRules unless is_solvable(rules), and Error if there is no memory for a table.
  explicit Solver(const Rules& rules = {}, const SolverOptions& options = {});
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  std::optional<int> score(const Position& position, const SolveLimits& limits = {});
  /// The sign of the score, which is quicker to find: 1, 0 or -1.
  std::optional<int> sign(const Position& position, const SolveLimits& limits = {});
  /// Whether the score is at least this, which is quicker to find than the score.
  std::optional<bool> reaches(const Position& position, int score, const SolveLimits& limits = {});

  /// What the player to move scores by playing each column; empty for a full one.
  using Columns = std::vector<std::optional<int>>;
  std::optional<Columns> column_scores(const Position& position, const SolveLimits& limits = {});
  std::optional<Columns> column_signs(const Position& position, const SolveLimits& limits = {});

  /// The positions searched by all calls that have returned.
  std::uint64_t nodes() const;
  /// The size that the table really has.
  std::size_t table_megabytes() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace connect4
