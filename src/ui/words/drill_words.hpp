// Exercises and hints in words, for both faces.
#pragma once

#include <string>

#include "play/training.hpp"

namespace connect4::ui {

/// What there is to do now, or the moral once it is done.
std::string task_words(const play::Drill& drill);
/// The nudge, or else the hint and its reason.
std::string advice_words(const play::Advice& advice, const Position& position,
                         const model::Lineup& lineup);
std::string advice_words(const play::Advice& advice, const model::Record& record);
/// "Column 4 loses in 2. Try again.", and then why.
std::string wrong_move_words(const play::Training::Wrong& wrong, const play::Drill& drill);
inline constexpr const char* drill_prompt = "Type a move, hint, skip or stop: ";

}  // namespace connect4::ui
