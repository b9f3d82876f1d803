// The coach, analysing one position in the background, and then explaining a move of it.
#pragma once

#include "connect4/coach.hpp"
#include "play/task.hpp"

namespace connect4::play {

struct Advice {
  Hint hint;
  Reason reason;
};

class Adviser {
 public:
  explicit Adviser(Workers& workers) : analysing_(workers), explaining_(workers) {}

  /// Starts on the game's position, unless it has already started since the last forget().
  void study(const Game& game);
  /// Takes a finished analysis in place of studying the position.
  void know(const Game& game, const Analysis& analysis);
  void forget();
  void update();

  const Analysis& analysis() const { return findings_.analysis; }
  bool is_done() const { return findings_.complete; }

  // These two are empty until the analysis, and then the reason, is ready. Ask again when woken.
  std::optional<Advice> advice();
  /// What comes of a move, with no word of a better one.
  std::optional<Reason> refutation(Move move) { return reason(move, &Coach::follow); }

 private:
  struct Findings {
    Analysis analysis;
    bool complete = false;
  };
  using Ask = decltype(&Coach::explain);

  std::optional<Reason> reason(Move move, Ask ask);

  Coach coach_{Proofs::WhereFound};
  std::optional<Game> game_;
  Findings findings_;
  std::optional<std::pair<Move, Ask>> asked_;
  std::optional<Reason> reason_;
  Task<Findings> analysing_;
  Task<Reason> explaining_;
};

}  // namespace connect4::play
