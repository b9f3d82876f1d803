// The club's tournaments in words, for both faces.
#pragma once

#include "club/tournament_rows.hpp"

namespace connect4::ui {

/// "Ann's round robin".
std::string title_words(const club::ClubTournament& tournament);
/// "2 entered", "4 of 10 played", "Bob won".
std::string state_words(const club::ClubTournament& tournament);
/// Who has entered, or how they stand, in one line.
std::string summary_words(const club::ClubTournament& tournament);
/// "Now Ann v Bob, Cy v Dee."; of many games, only their number. Empty if there are none.
std::string games_words(const club::ClubTournament& tournament);
/// The day on which a finished one ended: "2026-03-01".
std::string day_words(const club::ClubTournament& tournament);

}  // namespace connect4::ui
