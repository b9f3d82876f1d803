// The two players, with their scores, discs and clocks, in as much room as there is.
#pragma once

#include <array>
#include <string>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"

namespace connect4::ui {

struct PlayerCard {
  std::string name;
  std::string score;
  std::string supply;        ///< "18 discs left"
  std::string short_supply;  ///< "3/10" or "2 specials", where space is short.
  bool to_move = false;
  std::string clock;
  bool is_short_of_time = false;
};

/// By colour.
using PlayerCards = std::array<PlayerCard, 2>;

/// At the top of a panel beside the board, in as few rows as they need. Returns the row after them.
int draw_players(Canvas& canvas, Rect panel, const PlayerCards& cards);
/// The same in a row each, with no clocks.
int draw_players_briefly(Canvas& canvas, Rect panel, const PlayerCards& cards);
/// Above the board, in one row or two.
void draw_players_above(Canvas& canvas, Rect header, const PlayerCards& cards);

}  // namespace connect4::ui
