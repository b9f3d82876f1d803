// A board with its panel of players, status and moves: the picture of every screen with a game.
#pragma once

#include <string>
#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"
#include "ui/view/end_card.hpp"
#include "ui/view/graph.hpp"
#include "ui/view/move_table.hpp"
#include "ui/view/players.hpp"

namespace connect4::ui {

struct Scene {
  BoardView board;
  std::string title;
  std::string subtitle;
  PlayerCards players;
  std::string headline;  ///< Whose turn it is, or the result.
  std::string message;   ///< What must be read now, such as a refusal or what this step needs.
  Style message_style;
  std::string detail;  ///< The first thing to go when there is no room.
  std::string caveat;  ///< Leads the detail, or the message where the detail has no room.
  std::vector<MoveTable::Entry> moves;
  std::optional<MoveTable> table;  ///< In place of the moves.
  std::optional<Graph> graph;      ///< Under the table.
  std::optional<EndCard> ending;   ///< Above the message, which has the first claim on the room.
  bool is_tall = false;  ///< The panel takes all the room that there is, for a table and a graph.
};

void draw_scene(Canvas& canvas, const Scene& scene);
/// Says that the window is too small, as well as its size allows.
void draw_too_small(Canvas& canvas, Size needed);

}  // namespace connect4::ui
