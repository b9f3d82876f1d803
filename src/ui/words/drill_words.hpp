// Exercises and reviews in words, for both faces.
#pragma once

#include <string>

#include "play/reviewer.hpp"

namespace connect4::ui {

/// What there is to do now, or the moral once it is done.
std::string task_words(const play::Drill& drill);
/// The hint for the record's position, and its reason.
std::string advice_words(const play::Advice& advice, const model::Record& record);
/// "Column 4 loses in 2. Try again.", and then why.
std::string wrong_move_words(const play::Training::Wrong& wrong, const model::Record& record);
/// What the move of this number led to, and with a reason, why. The better move is told if asked.
std::string verdict_words(const play::Reviewer& reviewer, int number, const Reason* reason,
                          bool with_better);
/// What the move of the game led to, and that there is a better one; or what the one found does.
std::string search_words(const play::Reviewer& reviewer);
/// "Move 5, you, column 3: a blunder.", and then what it and the better move lead to.
std::string spoken_verdict(const play::Reviewer& reviewer, int number);

}  // namespace connect4::ui
