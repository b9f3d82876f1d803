#pragma once

#include "connect4/coach.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// Whether the next disc in its column would let this cell be played.
inline bool is_one_above_next(const Position& position, Cell cell) {
  return cell.row == position.height(cell.column) + 1;
}

/// Adds to a scene what is known so far: a label over each column for moves of the chosen kind,
/// both players' threats, the slots that give one away, and the chosen column in words.
void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen);

}  // namespace connect4::ui
