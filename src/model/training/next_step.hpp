// What to do about a habit: its lesson, and then puzzles of its kind at the player's level.
#pragma once

#include "model/training/habits.hpp"

namespace connect4::model {

/// Empty once it is done. With no habit to go by, it is the first lesson that is left.
std::optional<Chapter> lesson_for(std::optional<Habit> habit, const Solved& solved);
/// That lesson, or else puzzles that have not been solved.
Chapter next_step(std::optional<Habit> habit, Rating rating, const Solved& solved);

}  // namespace connect4::model
