#pragma once

#include "play/drill.hpp"

namespace connect4::ui {
using model::Chapter;
using model::Course;
using model::Exercise;
using model::Goal;
using play::Drill;
}  // namespace connect4::ui
