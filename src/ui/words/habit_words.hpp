// What to work on, in words, for both faces.
#pragma once

#include "model/training/next_step.hpp"

namespace connect4::ui {

/// "rarer", "steady" or "commoner"; empty if it is too early to say.
std::string trend_word(model::Trend trend);
/// A heading, a line for each habit, and advice on the commonest.
std::vector<std::string> habit_lines(const model::Habits& habits);
/// "You lost by missing a block."
std::string loss_words(model::Habit habit);
/// "practise blocking".
std::string practice_words(model::Habit habit);
/// "To practise blocking, type train missed-block."
std::string train_words(model::Habit habit);
/// Why this step, and which it is: "You lost 4 recent games by missing a block. Next: ...".
std::string next_step_words(const model::Habits& habits,
                            const std::optional<model::Chapter>& lesson);

}  // namespace connect4::ui
