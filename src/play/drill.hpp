// A position with something to find in it: a puzzle, a step of a lesson, or a mistake to put right.
#pragma once

#include <optional>

#include "connect4/coach.hpp"
#include "model/record.hpp"
#include "model/training/courses.hpp"

namespace connect4::play {

/// Each call takes the finished analysis of the drill's present position.
class Drill {
 public:
  /// Without a lineup, the learner has seat one.
  explicit Drill(model::Exercise exercise, const std::optional<model::Lineup>& lineup = {});

  const model::Exercise& exercise() const { return exercise_; }
  const model::Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  int moves_left() const { return moves_left_; }
  bool is_solved() const { return solved_; }
  bool earns_credit() const { return solved_ && !(hinted_ && exercise_.needs_no_hint); }
  bool learner_to_move() const { return !solved_ && game().position().to_move() == learner_; }

  bool accepts(Move move, const Analysis& analysis) const;
  /// Plays a move that it accepts.
  void play(Move move);
  /// The longest defence, and of those a block, as a person would play.
  void defend(const Analysis& analysis) {
    record_.game.play(hint_for(game().position(), analysis).best.move);
  }
  bool is_hinted() const { return hinted_; }
  void note_hint() { hinted_ = true; }

 private:
  model::Exercise exercise_;
  model::Record record_;
  Player learner_;
  int moves_left_;
  bool solved_ = false;
  bool hinted_ = false;
};

}  // namespace connect4::play
