#include "ui/screens/drill_screen.hpp"

#include "connect4/notation.hpp"
#include "ui/screens/game_scene.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/words/drill_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

using play::Request;

void DrillScreen::clear() {
  animation_ = {};
  remark_ = {};
  hand_.settle(drill().game().position());
}

void DrillScreen::update() {
  const auto step = training_.update(animation_.next_frame(context().now).has_value());
  if (!step) return;
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&*step)) {
    remark_ = {wrong_move_words(*wrong, drill()), style::alert, wrong->refutation};
    // The slower win's threats are no refutation.
    if (wrong->assessment.prospect.standing == Standing::Win) remark_.reason->cells.clear();
  } else if (const auto* advice = std::get_if<play::Advice>(&*step)) {
    if (!advice->nudge) hand_.aim(advice->hint.best.move, *rules());
    remark_ = {advice_words(*advice, drill().record()), style::good, advice->reason};
  } else {
    clear();
    animation_ = context().animate(drill().record(), drill().game().length());
  }
}

Transition DrillScreen::perform(Request request) {
  switch (request) {
    case Request::Hint: training_.ask_for_hint(); return {};
    case Request::ShowMe: return open<ShowScreen>(training_.show_me());
    case Request::Watch:
      if (training_.continue_example()) {
        const model::Record& example = *training_.example();
        animation_ = context().animate(example, example.game.length());
        return {};
      }
      training_.begin(0);
      break;
    case Request::Previous:
      training_.number() > 0 ? training_.begin(training_.number() - 1) : training_.begin_example();
      break;
    case Request::Try: training_.begin(training_.number()); break;
    case Request::Next:
    case Request::Skip:
      if (training_.example()) {
        training_.begin(0);
      } else if (!training_.begin_next()) {
        return {Transition::Kind::Back};
      }
      break;
    default: break;
  }
  clear();
  return {};
}

void DrillScreen::take(const Event& event) {
  const std::optional<Move> move = hand_.handle(event, drill().game().position(), context().window);
  if (!move || !training_.takes_move()) return;
  hand_.aim(*move, *rules());
  training_.attempt(*move);
}

Scene DrillScreen::example_scene() const {
  const model::Record& example = *training_.example();
  Scene scene = scene_of(example, example.game.length());
  scene.title = training_.chapter().title;
  scene.subtitle = "An example";
  scene.headline = example.game.position().is_over() ? scene.headline : "Watch first.";
  scene.message = training_.chapter().example->words;
  const bool has_begun = to_string(example.game) != training_.chapter().example->moves;
  scene.detail = has_begun ? last_move_words(example) : "Press enter for each move.";
  scene.moves.clear();
  for (PlayerCard& card : scene.players) card = {.name = card.name};
  return scene;
}

Scene DrillScreen::scene() const {
  if (training_.example()) return example_scene();
  Scene scene = scene_of(drill().record(), drill().game().length());
  const bool solved_before = context().profile.progress.has(drill().exercise().id);
  scene.title = training_.chapter().title;
  scene.subtitle = std::to_string(training_.number() + 1) + " of " +
                   std::to_string(training_.chapter().exercises.size()) +
                   (solved_before ? ", solved" : "");
  scene.headline = drill().is_solved() ? "Solved!" : "";
  scene.message = task_words(drill());
  scene.detail = remark_.words.empty() ? "" : task_words(drill());
  scene.moves.clear();
  for (PlayerCard& card : scene.players)
    card = {.name = card.name, .to_move = card.to_move && !drill().is_solved()};
  hand_.show_selection(scene.board);
  if (drill().learner_to_move()) hand_.show_disc(scene.board, drill().game().position(), Seat::One);
  show_remark(scene, drill().record().lineup);
  return scene;
}

Transition open_next_step(Context& context) {
  if (!context.tutor.habits()) return {};
  return context.open<DrillScreen>(context.tutor.next_step(context.tutor.commonest()));
}

}  // namespace connect4::ui
