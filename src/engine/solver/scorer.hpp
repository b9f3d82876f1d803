// What lies between the Solver and the search: the opening books, the tables and threads, and the
// closing in on a score with null-window searches.
#pragma once

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>

#include "connect4/solver.hpp"
#include "engine/solver/searcher.hpp"

namespace connect4::solver {

/// The opening books: exact scores, sorted by position.
///
/// An entry is 48 bits, big-endian in the file:   | code: 38 | column + 1: 4 | score + 32: 6 |
///
/// The standard board's book holds every early position, so a move is found from its score, and
/// the column is left out. That would take too long in Five-in-a-Row, whose book is a strategy for
/// each side: a best move for each position that the book's own moves can lead to.
///
/// Where that strategy ends, `perfect` searches. For the slowest of those searches the book holds a
/// best move alone, with 0 in place of the score.
///
/// The book of 8x7 is such moves alone: for the first player, one that wins, however slowly.
class Book {
 public:
  /// A book holds every position that it is meant for with up to this many moves played.
  static constexpr int full_depth = 8;
  /// No entry has more moves played than this, since its code would not fit.
  static constexpr int max_depth = 17;

  using Record = std::array<unsigned char, 6>;

  struct Entry {
    std::optional<int> score;
    std::optional<int> column;
  };

  /// The one in the library for these rules, or else an empty one.
  explicit Book(const Rules& rules);

  std::optional<Entry> find(const Board& board) const;
  std::span<const Record> records() const { return records_; }
  bool is_only_wins() const { return is_only_wins_; }

  /// Names a position, with its mirror image if the game's start is symmetrical, and no other.
  std::uint64_t code_of(const Board& board) const;
  Record record_for(const Board& board, const Entry& entry) const;

 private:
  std::uint64_t spell(const Board& board, bool mirrored) const;
  /// Between a board's own columns and those of the image that its code spells.
  int reflect(const Board& board, int column) const;

  Geometry geometry_;
  Bits start_;  ///< The discs that are there before the first move, which fill whole columns.
  std::span<const Record> records_;
  bool is_only_wins_;
};

/// The choices that only tests and tools make.
struct Tuning {
  Instructions instructions = available_instructions().back();
  std::optional<Weights> weights;  ///< In place of the fitted ones.
};

/// What all the searches of one solver share: the tables and the threads.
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

Board board_of(const Position& position);

/// One caller's questions, under one set of limits. Positions must be unfinished and have the
/// shared state's rules. An empty result means that a limit was reached.
class Scorer {
 public:
  Scorer(SharedState& shared, SolveLimits limits);
  Scorer(const Scorer&) = delete;
  Scorer& operator=(const Scorer&) = delete;
  ~Scorer();

  /// The score, or the nearer end of `range` if it lies outside.
  std::optional<int> score(const Position& position, Bounds range = any_score);
  /// The same for playing a legal move.
  std::optional<int> move_score(const Position& position, int column, Bounds range = any_score);
  /// A move that scores at least `score`. Also empty if there is none.
  std::optional<int> move_scoring(const Position& position, int score);

  std::uint64_t nodes() const { return nodes_; }
  /// Replaces the node limit by one that is `nodes` from here.
  void allow(std::uint64_t nodes) { limits_.nodes = nodes_ + std::min(nodes, ~nodes_); }

 private:
  std::optional<Answer> ask(const Board& board, int target);
  std::optional<Answer> ask(const Board& board, int target, const Pages& table,
                            std::uint64_t node_limit);
  bool may_go_on(std::uint64_t nodes, std::uint64_t node_limit);

  SharedState& shared_;
  SolveLimits limits_;
  SharedState::Loan searcher_;
  Bounds known_ = any_score;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_nodes_ = 0;
};

}  // namespace connect4::solver
