// A position with something to find in it: a puzzle, a step of a lesson, or a mistake to put right.
#pragma once

#include <optional>
#include <string>

#include "connect4/coach.hpp"
#include "model/record.hpp"
#include "model/training/courses.hpp"

namespace connect4::ui {

using model::Chapter;
using model::Course;
using model::Exercise;
using model::Goal;
using model::Subject;

/// Each call takes the finished analysis of the drill's present position.
class Drill {
 public:
  /// Without a lineup, the learner has seat one.
  explicit Drill(Exercise exercise, const std::optional<model::Lineup>& lineup = {});

  const Exercise& exercise() const { return exercise_; }
  const model::Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  bool is_solved() const { return solved_; }
  bool earns_credit() const { return solved_ && !(hinted_ && exercise_.needs_no_hint); }
  bool learner_to_move() const { return !solved_ && game().position().to_move() == learner_; }
  /// What there is to do now, or the moral once it is done.
  std::string task() const;

  bool accepts(Move move, const Analysis& analysis) const;
  /// Plays a legal move if it is accepted, or else says what is wrong with it.
  std::optional<std::string> attempt(Move move, const Analysis& analysis);
  /// The longest defence, and of those a block, as a person would play.
  void defend(const Analysis& analysis) {
    record_.game.play(hint_for(game().position(), analysis).best.move);
  }
  Hint hint(const Analysis& analysis);

 private:
  Exercise exercise_;
  model::Record record_;
  Player learner_;
  int moves_left_;
  bool solved_ = false;
  bool hinted_ = false;
};

/// The exercise of finding a better move than the game's move of this number, from 1.
Exercise better_move_exercise(const Game& game, int number, const Analysis& analysis);

}  // namespace connect4::ui
