// Studies and demonstrations in words, for both faces, and the forms in which a game is shared.
#pragma once

#include <array>
#include <string>

#include "model/study.hpp"
#include "play/demonstration.hpp"

namespace connect4::ui {

/// "Main line", "Line 2 of 3, from move 5".
std::string line_words(const model::Study& study);
/// "Lines part here: 3 or 5."; empty unless they part here.
std::string fork_words(const model::Study& study);
/// "4453, 3 lines, Pop Out 7x6".
std::string study_words(const model::Study& study);
/// "Best play to the end", or that it is only likely.
std::string promise_words(const play::Demonstration& shown);
/// The idea of the line; empty if it has none.
std::string point_words(const play::Demonstration& shown);

enum class ShareForm : std::uint8_t { Moves, Diagram, Emoji, Link };
inline constexpr std::array share_form_names = {"moves", "diagram", "emoji", "link"};

/// The game as far as it has been played, with its rules unless they are the usual ones. Each form
/// reads back. Throws Error for a link under other rules, which the site does not have.
std::string shared_text(const Game& game, ShareForm form);

}  // namespace connect4::ui
