#pragma once

#include "connect4/coach.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// Marks the slots that would win for each side, and those that give one away.
void mark_threats(BoardView& view, const Position& position, const model::Lineup& lineup);

/// Points at those of the reason's cells that are free.
void mark_reason(BoardView& view, const Reason& reason, const model::Lineup& lineup);

/// Adds to a scene what is known so far: a label over each column for moves of the chosen kind,
/// both players' threats, the slots that give one away, and the chosen column in words.
void show_analysis(Scene& scene, const Position& position, const model::Lineup& lineup,
                   const Analysis& analysis, Move chosen);

}  // namespace connect4::ui
