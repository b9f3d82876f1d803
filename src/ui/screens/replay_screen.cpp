#include "ui/screens/replay_screen.hpp"

#include "ui/play/game_scene.hpp"
#include "ui/screens/list_cursor.hpp"

namespace connect4::ui {
namespace {

std::optional<int> step_of(const Event& event) {
  const Key* pressed = std::get_if<Key>(&event);
  const std::optional<Action> action = pressed != nullptr ? action_for(*pressed) : std::nullopt;
  if (action == Action::Left) return -1;
  if (action == Action::Right || action == Action::Drop) return 1;
  return scroll_step(event, 10);
}

}  // namespace

Transition ReplayScreen::handle(const Event& event) {
  if (event == Event(U'c') && !game().position().is_over()) return play(saved_);
  const std::optional<int> step = step_of(event);
  if (!step) return {};
  const int before = std::exchange(shown_, std::clamp(shown_ + *step, 0, game().length()));
  const bool animated = shown_ == before + 1 && context().profile.settings.animation;
  animation_ =
      animated ? Animation(game(), shown_, saved_.record.lineup, context().now) : Animation();
  return {};
}

void ReplayScreen::draw(Canvas& canvas) const {
  Scene scene = scene_of(saved_.record, shown_);
  scene.title = "Replay";
  if (!game().position_after(shown_).is_over()) {
    scene.headline = "Move " + std::to_string(shown_) + " of " + std::to_string(game().length());
  }
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> ReplayScreen::prompts() const {
  std::vector<Prompt> prompts = {{"←", "back", key::left, Need::Main},
                                 {"→", "next", key::right, Need::Vital},
                                 {"home", "start", key::home, Need::Spare},
                                 {"end", "finish", key::end, Need::Spare}};
  if (!game().position().is_over()) prompts.push_back({"c", "continue", U'c', Need::Usual});
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "close"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
