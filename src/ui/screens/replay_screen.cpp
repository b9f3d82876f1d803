#include "ui/screens/replay_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/study_screen.hpp"
#include "ui/words/drill_words.hpp"

namespace connect4::ui {

Transition ReplayScreen::handle(const Event& event) {
  if (is_key(event, 'c') && !game().position().is_over()) return play(saved_);
  if (action_for(event) == Action::Review) return open_review(context(), saved_);
  if (action_for(event) == Action::Analyse) {
    if (context().allow_review(saved_))
      return open<StudyScreen>(play::study_of(saved_.record, shown_));
    context().profile.warnings.add(no_review_yet);
  }
  const int before = std::exchange(shown_, playback::shown_after(event, shown_, game()));
  if (shown_ != before)
    animation_ = shown_ == before + 1 ? context().animate(saved_.record, shown_) : Animation();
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
  std::vector<Prompt> prompts = playback::prompts();
  prompts.push_back({"end", "finish", key::end, Need::Spare});
  prompts.push_back(prompt_for(Action::Review, Need::Usual));
  prompts.push_back(prompt_for(Action::Analyse, Need::Usual));
  if (!game().position().is_over()) prompts.push_back({"c", "continue", U'c', Need::Usual});
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "close"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
