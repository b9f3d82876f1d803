// The coach, analysing one position in the background.
#pragma once

#include "connect4/coach.hpp"
#include "play/task.hpp"

namespace connect4::play {

class Adviser {
 public:
  explicit Adviser(Workers& workers) : task_(workers) {}

  /// Starts on the game's position, unless it has already started since the last forget().
  void study(const Game& game) {
    if (std::exchange(started_, true)) return;
    task_.start([this, game](const std::stop_token& stop, const auto& publish) {
      const auto publish_part = [&publish](const Analysis& part) { publish({part, false}); };
      if (auto whole = coach_.analyse(game, stop, publish_part)) publish({std::move(*whole), true});
    });
  }

  /// Takes a finished analysis in place of studying the position.
  void know(const Analysis& analysis) {
    forget();
    findings_ = {analysis, true};
    started_ = true;
  }

  void forget() {
    task_.cancel();
    findings_ = {};
    started_ = false;
  }

  void update() {
    if (auto newer = task_.take()) findings_ = std::move(*newer);
  }

  const Analysis& analysis() const { return findings_.analysis; }
  bool is_done() const { return findings_.complete; }

 private:
  struct Findings {
    Analysis analysis;
    bool complete = false;
  };

  Coach coach_{Proofs::WhereFound};
  Findings findings_;
  bool started_ = false;
  Task<Findings> task_;
};

}  // namespace connect4::play
