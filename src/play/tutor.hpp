// What a player should work on: after a loss, and over their recent games. It never blocks.
#pragma once

#include "model/training/next_step.hpp"
#include "play/table.hpp"

namespace connect4::play {

class Tutor {
 public:
  Tutor(Profile& profile, Workers& workers) : profile_(profile), reviewing_(workers) {}

  /// Looks into the game on the table, if there is one and a person has just lost it.
  void follow(const Table* table);
  bool is_reviewing() const { return is_reviewing_; }
  /// How that game was lost, once it is known.
  std::optional<model::Habit> last_loss() const { return last_loss_; }

  /// Empty until a HabitSearch has finished.
  const std::optional<model::Habits>& habits() const { return habits_; }
  std::optional<model::Habit> commonest() const;
  model::Chapter next_step(std::optional<model::Habit> habit) const;

 private:
  friend class HabitSearch;

  Profile& profile_;
  std::string followed_;  ///< The moves of the lost game, if it is on the table.
  bool is_reviewing_ = false;
  std::optional<model::Habit> last_loss_;
  std::optional<model::Habits> habits_;
  model::Findings findings_;
  Task<std::optional<model::Finding>> reviewing_;
};

/// Brings the tutor's habits up to date. It belongs to whatever shows them, so that leaving that
/// frees the processor for the game.
class HabitSearch {
 public:
  HabitSearch(Tutor& tutor, Workers& workers);
  void update();

 private:
  Tutor& tutor_;
  Task<std::pair<model::Habits, model::Findings>> task_;
};

}  // namespace connect4::play
