// Puts one question to as many threads as are idle. The first to answer ends it for all.
#pragma once

#include <functional>
#include <thread>

#include "engine/solver/shared_state.hpp"

namespace connect4::solver {

class Team {
 public:
  Team(const ScoreTest& question, SharedState& shared) : question_(question), shared_(shared) {}

  /// Searches on this thread, where it also asks `go_on` from time to time.
  std::optional<Answer> run(Searcher& leader, const std::function<bool()>& go_on);
  std::uint64_t nodes() const { return nodes_; }

 private:
  void work(Searcher& searcher, const std::function<bool()>& go_on);
  void recruit(const Searcher& leader);
  void dismiss();

  ScoreTest question_;
  SharedState& shared_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> over_ = false;
  std::optional<Answer> answer_;
  bool can_recruit_ = true;
  std::vector<std::thread> helpers_;
};

}  // namespace connect4::solver
