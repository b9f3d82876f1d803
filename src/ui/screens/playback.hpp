// Stepping through a game that has been played.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/animation.hpp"

namespace connect4::ui {

struct Playback {
  int shown = 0;  ///< How many of the moves are on the board.
  Animation animation;

  /// How many moves an event goes on by, if it is one that does.
  static std::optional<int> step_for(const Event& event) {
    const std::optional<Action> action = action_for(event);
    if (action == Action::Left) return -1;
    return action == Action::Right || action == Action::Drop ? 1 : scroll_step(event, 10);
  }

  void handle(const Event& event, const model::Record& record, const Context& context) {
    const std::optional<int> step = step_for(event);
    if (!step) return;
    const int before = std::exchange(shown, std::clamp(shown + *step, 0, record.game.length()));
    animation = shown == before + 1 ? context.animate(record, shown) : Animation();
  }

  static std::vector<Prompt> prompts() {
    return {{"←", "back", key::left, Need::Main}, {"→", "next", key::right, Need::Vital}};
  }
};

}  // namespace connect4::ui
