// The coach in plain words. An estimate always reads like one.
#pragma once

#include <string>

#include "connect4/coach.hpp"

namespace connect4::ui {

/// "column 4", "popping column 4", "the anvil in column 4".
std::string choice_words(Move move);
/// "Column 4 wins in 5.", "Column 4 looks good (an estimate)."
std::string assessment_words(const Assessment& assessment);
/// "+7": how far an estimate leans, of 100.
std::string lean_words(const Prospect& prospect);
/// The assessment, and for an estimate its lean, which tells it from the others.
std::string analysis_words(const Assessment& assessment);
/// "Column 4 blocks their line, and holds the draw."
std::string hint_words(const Hint& hint);
/// "best", "good", "mistake", "blunder".
std::string verdict_word(Verdict verdict);
/// What the move led to, and if `with_better` is set and there was a better one, what that did.
std::string reviewed_words(const ReviewedMove& reviewed, bool with_better = true);
/// "87%"; "~87%" if any of it rests on estimates.
std::string accuracy_words(const Review& review, std::optional<int> percent);

}  // namespace connect4::ui
