// The club's tournaments, line by line. Each command throws std::runtime_error to refuse.
#pragma once

#include "club/visit.hpp"
#include "ui/lines/line_game.hpp"

namespace connect4::ui {

void open_club_tournament(LineGame& game, model::Format format);
// These take a tournament's number, or else choose the likeliest.
void enter_club_tournament(LineGame& game, std::string_view number);
void start_club_tournament(LineGame& game, std::string_view number);
void leave_club_tournament(LineGame& game, std::string_view number);
void say_club_standings(LineGame& game, std::string_view number);

/// A line for the lobby's list, with what the viewer can do about it.
std::string tournament_line(const club::ClubTournament& tournament, club::MemberId viewer);

}  // namespace connect4::ui
