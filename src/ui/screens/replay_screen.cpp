#include "ui/screens/replay_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/screens/playback.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/screens/study_screen.hpp"

namespace connect4::ui {

using play::Request;

void ReplayScreen::step(int moves) {
  const int before = replay_.shown();
  replay_.show(before + moves);
  if (replay_.shown() == before) return;
  animation_ =
      replay_.shown() == before + 1 ? context().animate(replay_.record(), before + 1) : Animation();
}

Transition ReplayScreen::perform(Request request) {
  switch (request) {
    case Request::Back: step(-1); break;
    case Request::Next: step(1); break;
    case Request::ToEnd: step(game().length()); break;
    case Request::PlayOn: replay_.play_on(); break;
    case Request::Review: return open<ReviewScreen>(replay_.consult());
    case Request::Explore:
      return open<StudyScreen>(play::study_of(replay_.consult(), replay_.shown()));
    default: break;
  }
  return {};
}

void ReplayScreen::take(const Event& event) {
  step(playback::step_for(event).value_or(0));
}

Scene ReplayScreen::scene() const {
  const int shown = replay_.shown();
  Scene scene = scene_of(replay_.record(), shown);
  scene.title = "Replay";
  if (!game().position_after(shown).is_over())
    scene.headline = "Move " + std::to_string(shown) + " of " + std::to_string(game().length());
  show_remark(scene, replay_.record().lineup);
  return scene;
}

}  // namespace connect4::ui
