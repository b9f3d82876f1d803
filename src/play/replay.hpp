// A saved game, move by move.
#pragma once

#include "play/activity.hpp"
#include "play/session.hpp"

namespace connect4::play {

class Replay : public Activity {
 public:
  Replay(Session& session, store::SavedGame game) : session_(session), saved_(std::move(game)) {}

  static std::span<const ActionRow> all_actions();
  std::span<const ActionRow> actions() const override { return all_actions(); }
  std::optional<std::string_view> objection(Request request) const override;

  const model::Record& record() const { return saved_.record; }
  /// How many of the moves are on the board.
  int shown() const { return shown_; }
  /// Puts so many moves on the board, or as near as the game has.
  void show(int count);
  /// The game, for the coach to look into. That is help, if it is still to be finished. Throws
  /// Error if it is against a friend.
  const model::Record& consult();
  void play_on() { session_.take_up(saved_); }

 private:
  Session& session_;
  store::SavedGame saved_;
  int shown_ = 0;
};

}  // namespace connect4::play
