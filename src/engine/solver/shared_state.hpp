// What all the searches of one solver share: the tables and the threads.
#pragma once

#include <mutex>

#include "connect4/solver.hpp"
#include "engine/solver/book.hpp"

namespace connect4::solver {

/// The choices that only tests and tools make.
struct Tuning {
  Instructions instructions = available_instructions().back();
  std::optional<Weights> weights;  ///< In place of the fitted ones.
};

struct SharedState {
  /// Keeps a searcher for the next call.
  struct Return {
    SharedState* shared;
    void operator()(Searcher* searcher) const;
  };
  using Loan = std::unique_ptr<Searcher, Return>;

  /// Throws BadRules unless the rules are solvable.
  SharedState(const Rules& game_rules, const SolverOptions& options, const Tuning& choices = {});

  /// Searchers are kept for reuse, since each has a table of its own to allocate and warm up.
  Loan borrow_searcher();

  Rules rules;
  Geometry geometry;
  Tuning tuning;
  std::optional<Book> book;
  /// Touching a large table makes the system zero it, which takes longer than most positions do.
  /// So a solver starts on a small one, and moves once it has searched enough to repay that.
  Pages starter_table;
  Pages table;
  std::unique_ptr<BusySet> busy;  ///< Null with one thread.
  std::atomic<int> idle_threads;  ///< Negative while there are more callers than threads.
  std::atomic<std::uint64_t> nodes = 0;

 private:
  std::mutex shelf_mutex_;
  std::vector<std::unique_ptr<Searcher>> shelf_;
  std::size_t searchers_made_ = 0;
};

}  // namespace connect4::solver
