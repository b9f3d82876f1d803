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

/// How many of a game's moves are on the board after the event.
inline int shown_after(const Event& event, int shown, const Game& game) {
  return std::clamp(shown + step_for(event).value_or(0), 0, game.length());
}

inline std::vector<Prompt> prompts() {
  return {{"←", "back", key::left, Need::Main}, {"→", "next", key::right, Need::Vital}};
}

}  // namespace connect4::ui::playback
