// A review at a glance: its moves with their verdicts, and its graph.
#pragma once

#include "connect4/coach.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// Adds them to the scene, with each player's accuracy. `shown` moves are on the board.
void show_review(Scene& scene, const Review& review, const model::Record& record, int shown);

}  // namespace connect4::ui
