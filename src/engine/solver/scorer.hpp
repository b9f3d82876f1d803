// One caller's questions, under one set of limits: closes in on scores with null-window searches.
#pragma once

#include "engine/solver/score.hpp"
#include "engine/solver/shared_state.hpp"

namespace connect4::solver {

Board board_of(const Position& position);

/// Positions must be unfinished and have the shared state's rules. An empty result means that a
/// limit was reached.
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
  /// A move that scores at least `score`, which the position must be worth.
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
