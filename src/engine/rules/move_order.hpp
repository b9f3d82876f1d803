// Finds an order of drops that reaches a board.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "connect4/game.hpp"
#include "engine/rules/geometry.hpp"

namespace connect4 {

/// "column 4 row 2"
std::string cell_text(Cell cell);

/// `discs` are the first player's and the second's. Throws BadGame.
Game game_with_discs(std::array<Bits, 2> discs, const Rules& rules,
                     std::optional<int> last_column = {});

}  // namespace connect4
