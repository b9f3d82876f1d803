// Stepping through a game that has been played.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/animation.hpp"

namespace connect4::ui::playback {

/// How many moves an event goes on by, if it is one that does.
inline std::optional<int> step_for(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (action == Action::Left) return -1;
  return action == Action::Right || action == Action::Drop ? 1 : scroll_step(event, 10);
}

}  // namespace connect4::ui::playback
