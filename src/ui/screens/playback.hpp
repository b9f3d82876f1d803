// Stepping through a game that has been played.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/animation.hpp"

namespace connect4::ui {

struct Playback {
  int shown = 0;  ///< How many of the moves are on the board.
  Animation animation;

  void handle(const Event& event, const model::Record& record, const Context& context) {
    const std::optional<Action> action = action_for(event);
    const std::optional<int> step = action == Action::Left ? -1
                                    : action == Action::Right || action == Action::Drop
                                        ? 1
                                        : scroll_step(event, 10);
    if (!step) return;
    const int before = std::exchange(shown, std::clamp(shown + *step, 0, record.game.length()));
    animation = shown == before + 1 ? context.animate(record, shown) : Animation();
  }

  static std::vector<Prompt> prompts() {
    return {{"←", "back", key::left, Need::Main}, {"→", "next", key::right, Need::Vital}};
  }
};

}  // namespace connect4::ui
