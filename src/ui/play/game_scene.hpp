#pragma once

#include "store/record.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

/// The picture of a game after `count` of its moves. Each screen adds its own touches.
Scene scene_of(const model::Record& record, int count);

}  // namespace connect4::ui
