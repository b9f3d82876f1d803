// A board with its panel of players, status and moves: the picture of every screen with a game.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"
#include "ui/view/graph.hpp"
#include "ui/view/move_table.hpp"

namespace connect4::ui {

struct PlayerCard {
  std::string name;
  std::string score;
  std::string supply;        ///< "18 discs left"
  std::string short_supply;  ///< "3/10", in place of the score where space is short.
  bool to_move = false;
  std::string clock;
  bool is_short_of_time = false;
};

struct Scene {
  BoardView board;
  std::string title;
  std::string subtitle;
  std::array<PlayerCard, 2> players;  ///< By colour.
  std::string headline;               ///< Whose turn it is, or the result.
  std::string message;  ///< What must be read now, such as a refusal or what this step needs.
  Style message_style;
  std::string detail;  ///< The first thing to go when there is no room.
  std::string caveat;  ///< Leads the detail, or the message where the detail has no room.
  std::vector<std::string> moves;
  std::optional<MoveTable> table;  ///< In place of the moves. The panel then takes all the room.
  std::optional<Graph> graph;      ///< Under the table.
};

void draw_scene(Canvas& canvas, const Scene& scene);
/// Says that the window is too small, as well as its size allows.
void draw_too_small(Canvas& canvas, Size needed);

}  // namespace connect4::ui
