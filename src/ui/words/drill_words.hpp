// Exercises and reviews in words, for both faces.
#pragma once

#include <string>

#include "play/reviewer.hpp"

namespace connect4::ui {

inline constexpr const char* no_review_yet =
    "a game against a friend can be reviewed once it has ended";

/// What there is to do now, or the moral once it is done.
std::string task_words(const play::Drill& drill);
/// "Column 4 loses in 2. Try again."
std::string wrong_move_words(const Assessment& wrong);
/// What the move of the game led to, and that there is a better one; or what the one found does.
std::string search_words(const play::Reviewer& reviewer);
/// "Move 5, you, column 3: a blunder.", and then what it and the better move lead to.
std::string spoken_verdict(const Review& review, int number, const model::Lineup& lineup);

}  // namespace connect4::ui
