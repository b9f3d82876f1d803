// A tournament in words, for both faces, at one keyboard and in the club.
#pragma once

#include "model/standings.hpp"

namespace connect4::ui {

/// "Round robin".
std::string format_words(model::Format format);
/// How it is played and won, in a sentence or two.
std::string format_guide(model::Format format);
/// "Round robin, game 3 of 10", "Knockout, semi-final"; once it is over, "Knockout, 5 people".
std::string stage_words(const model::Tournament& tournament);
/// "Ann v Bob".
std::string sides_words(const model::Tournament& tournament, const model::Pairing& pairing);
/// What follows the pairing that is due: "Then Cy v Dee.", "Then the winner v Cy."
std::string then_words(const model::Tournament& tournament);
/// What follows a game: "Next: Cy v Dee.", a replay, or who has won the tournament.
std::string sequel_words(const model::Tournament& tournament);
/// "Ann, Bob and Cy".
std::string names_words(const std::vector<std::string>& names);
/// "Ann wins the tournament.", "Ann and Bob share the tournament."; empty until it is over.
std::string winners_words(const model::Tournament& tournament);
std::string winners_words(const std::vector<std::string>& names);
/// Why the winner is ahead of someone who has as many points; empty if nobody has.
std::string tie_break_words(const model::Tournament& tournament);
/// "2.5".
std::string points_figures(int half_points);
/// In a knockout: "winner", "in the final", "out in the semi-final".
std::string progress_words(const model::Placing& placing);
/// A line for each entrant, the best first.
std::string standings_words(const model::Tournament& tournament);
/// The same, and then who has won, if it is over.
std::string final_words(const model::Tournament& tournament);
/// What it costs if someone leaves.
std::string leaving_words(bool ends_it);

}  // namespace connect4::ui
