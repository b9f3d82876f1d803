#pragma once

#include "play/new_games.hpp"

namespace connect4::ui {
using play::rules_for;
}  // namespace connect4::ui
