#include "ui/screens/show_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/playback.hpp"
#include "ui/words/study_words.hpp"

namespace connect4::ui {

void ShowScreen::update() {
  if (shown_.update())
    animation_ = context().animate(shown_.record(), shown_.record().game.length());
}

Transition ShowScreen::handle(const Event& event) {
  const std::optional<Action> action = action_for(event);
  const bool goes_on = action == Action::ShowMe || is_key(event, key::enter) || is_key(event, ' ');
  if (goes_on && is_at_end()) return {Transition::Kind::Back};
  const std::optional<int> step = goes_on ? 1 : playback::step_for(event);
  if (!step) return {};
  const int before = shown_.shown();
  shown_.show(before + *step);
  animation_ = shown_.shown() == before + 1
                   ? context().animate(shown_.record(), shown_.record().game.length())
                   : Animation();
  return {};
}

Scene ShowScreen::scene() const {
  const model::Record& record = shown_.record();
  Scene scene = scene_of(record, record.game.length());
  scene.title = "Show me";
  for (PlayerCard& card : scene.players) card.score.clear();
  if (const std::optional<Reason>& reason = shown_.reason()) {
    scene.subtitle = promise_words(shown_);
    const std::string place =
        std::to_string(shown_.shown()) + " of " + std::to_string(shown_.length());
    scene.headline =
        place + ": " + (record.game.position().is_over() ? scene.headline : scene.detail);
    if (shown_.shown() == 0) scene.headline = "Before the line.";
    scene.message = point_words(shown_);
    if (shown_.tells_reason()) mark_reason(scene.board, *reason, record.lineup);
    const int start = record.game.length() - shown_.shown();
    scene.table = table_of(shown_.start(), start, reason->line, record.lineup);
    scene.table->shown = record.game.length();
  } else {
    scene.subtitle.clear();
    scene.headline = "Looking for the line...";
  }
  scene.detail.clear();
  scene.moves.clear();
  return scene;
}

std::vector<Prompt> ShowScreen::prompts() const {
  return {prompt_for(Action::ShowMe, Need::Vital, is_at_end() ? "return" : "next"),
          {"←", "back", key::left, Need::Usual},
          {"end", "finish", key::end, Need::Handy},
          prompt_for(Action::Menu, Need::Vital, "return"),
          prompt_for(Action::Quit, Need::Spare)};
}

}  // namespace connect4::ui
