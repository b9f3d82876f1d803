// The end of a game: who won, what that means, and what to press next.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/view/board_view.hpp"
#include "ui/view/canvas.hpp"
#include "ui/view/footer.hpp"

namespace connect4::ui {

struct EndCard {
  std::string result;
  std::optional<Seat> winner;  ///< By colour.
  std::vector<std::string> facts;
  std::vector<Prompt> keys;
  std::string last_turn;  ///< Under the card, when nothing else is.
  bool is_match_won = false;
  bool has_cup = false;  ///< Above the card, where there is room.
};

/// The result, on a band of the winner's colour.
void draw_result(Canvas& canvas, Rect band, const EndCard& card);
/// As many of the facts and the keys as fit. Returns the row after them.
int draw_facts(Canvas& canvas, Rect area, const EndCard& card);
/// Both together, as a card of the board's colour. Returns the row after it.
int draw_end_card(Canvas& canvas, Rect area, const EndCard& card);

}  // namespace connect4::ui
