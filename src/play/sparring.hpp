// The one flow of Beat Perfect: a run against the best defence, in which a move that no longer wins
// is never played. It never blocks.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "model/record.hpp"
#include "model/training/perfect.hpp"
#include "play/adviser.hpp"
#include "play/session.hpp"

namespace connect4::play {

model::Road road_of(Profile& profile);

class Sparring {
 public:
  /// The player's move or the reply, which is then on the board.
  using Step = std::variant<Move, model::Slip, model::Plan>;

  Sparring(Session& session, model::Run run);

  const model::Run& run() const { return run_; }
  const model::Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  bool is_over() const;
  bool is_busy() const { return is_busy_; }
  bool takes_move() const { return !is_busy_ && !is_over(); }
  int slips() const { return slips_; }
  /// The positions in which there was one.
  int hints() const { return hints_; }
  bool is_clean() const { return slips_ == 0 && hints_ == 0; }
  /// Whether the run has ended in the player's first clean win from the empty board.
  bool is_first_triumph() const { return is_first_triumph_; }
  /// The move just taken back, until the next move or hint.
  const std::optional<model::Slip>& slip() const { return slip_; }
  /// Whether the latest hint may tell the column, and not only the idea.
  bool tells_column() const { return hints_here_ > 1; }

  void begin(model::Run run);
  /// The same run, with the same choices among the replies.
  void restart();
  /// What follows this run; empty after the last slip that was due.
  std::optional<model::Run> next_run();
  /// Throws IllegalMove.
  void attempt(Move move);
  void ask_for_hint();
  /// What has come of it, once the search allows. While `held`, the reply waits.
  std::optional<Step> update(bool held = false);

 private:
  /// The search is given the game as it stands.
  void start(std::function<Step(const Game&, const std::stop_token&)> search);
  void play_own(Move move);
  void start_reply();
  void keep(const std::optional<model::Note>& note);

  Session& session_;
  model::Run run_;
  std::uint64_t seed_ = 0;
  model::Record record_;
  int slips_ = 0;
  int hints_ = 0;
  int hints_here_ = 0;
  bool is_aided_here_ = false;
  bool is_busy_ = false;
  bool is_first_triumph_ = false;
  std::optional<model::Slip> slip_;
  model::Trainer trainer_;
  Task<Step> task_;
};

}  // namespace connect4::play
