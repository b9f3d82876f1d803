// "Show me": a line of best play, to step through on the board. It never blocks.
#pragma once

#include "connect4/coach.hpp"
#include "model/cursor.hpp"
#include "play/session.hpp"

namespace connect4::play {

/// Which line is to be shown, from the position of a game that is not over.
struct LineRequest {
  model::Record record;
  std::optional<Move> move;  ///< Its first move; with none, the hint.
  bool may_tell = false;     ///< Whether a mistake may be shown by the better move that it missed.
};

/// The question about the game's move of this number, from 1.
LineRequest question_about(const model::Record& record, int number, bool may_tell);

class Demonstration {
 public:
  Demonstration(Session& session, LineRequest question);

  /// Its line is the one that is shown. Empty while it is being worked out.
  const std::optional<Reason>& reason() const { return reason_; }
  /// Whether the reason is to be told. A distant one waits until the line has brought it in sight.
  bool tells_reason() const;
  Position start() const { return cursor_.whole().game.position_after(start_); }
  /// Among the moves of the line.
  const model::Cursor& cursor() const { return cursor_; }
  void show(int count) { cursor_.show(count); }
  /// Says whether the line has just been found.
  bool update();

 private:
  int start_;
  model::Cursor cursor_;
  Rating rating_;
  std::optional<Reason> reason_;
  Task<Reason> task_;
};

}  // namespace connect4::play
