// A review in words, for both faces. Moves are given by their number, from 1.
#pragma once

#include <string>

#include "play/reviewer.hpp"

namespace connect4::ui {

/// "Move 7 was the turning point."; empty for a move that the review does not pick out.
std::string moment_words(const play::Reviewer& reviewer, int number);
/// What the move did and why it matters, and if asked, what the better move would have done.
std::string comment_words(const play::Reviewer& reviewer, int number, bool with_better);
/// The better move, with its reason.
std::string better_words(const play::Reviewer& reviewer, int number);
/// "With perfect play: Column 7 loses in 1."
std::string exact_words(const play::Reviewer& reviewer, int number, bool with_better);
/// What was wrong with the move, and that there is a better one; or what the one found does.
std::string search_words(const play::Reviewer& reviewer);
/// "Move 5, you, column 3: a blunder.", and then the whole comment.
std::string spoken_verdict(const play::Reviewer& reviewer, int number);
/// To the winner, of the chance that they let go; empty if there was none.
std::string let_go_words(const play::Reviewer& reviewer);
/// "87%"; "~87%" if any of it rests on estimates.
std::string accuracy_words(const play::Reviewer& reviewer, Player player);

}  // namespace connect4::ui
