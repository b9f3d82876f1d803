// A review at a glance: its moves with their verdicts, and its graph.
#pragma once

#include "play/reviewer.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// Adds them to the scene, with each player's accuracy.
void show_review(Scene& scene, const play::Reviewer& reviewer);

}  // namespace connect4::ui
