#include "ui/screens/drill_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/drill_words.hpp"

namespace connect4::ui {

void DrillScreen::clear() {
  animation_ = {};
  message_.clear();
  hand_.put_back(drill().game().rules());
}

void DrillScreen::update() {
  const auto step = training_.update(animation_.next_frame(context().now).has_value());
  if (!step) return;
  if (const auto* wrong = std::get_if<Assessment>(&*step)) {
    message_ = wrong_move_words(*wrong);
    message_style_ = style::alert;
  } else if (const auto* hint = std::get_if<Hint>(&*step)) {
    hand_.aim(hint->best.move, *rules());
    message_ = hint_words(*hint);
    message_style_ = style::good;
  } else {
    clear();
    animation_ = context().animate(drill().record(), drill().game().length());
  }
}

Transition DrillScreen::handle(const Event& event) {
  const std::optional<Action> action = action_for(event);
  const std::size_t number = training_.number();
  if (action == Action::NewGame ||
      (drill().is_solved() && (is_key(event, key::enter) || is_key(event, ' ')))) {
    if (!training_.begin_next()) return {Transition::Kind::Back};
    clear();
  } else if (action == Action::Undo || is_key(event, 'b')) {
    training_.begin(action == Action::Undo || number == 0 ? number : number - 1);
    clear();
  } else if (action == Action::Hint) {
    training_.ask_for_hint();
  } else if (const auto move = hand_.handle(event, drill().game().position(), context().window)) {
    if (!training_.takes_move()) return {};
    message_ = hand_.offer(*move, training_);
    message_style_ = style::alert;
  }
  return {};
}

void DrillScreen::draw(Canvas& canvas) const {
  Scene scene = scene_of(drill().record(), drill().game().length());
  const bool solved_before = context().profile.progress.has(drill().exercise().id);
  scene.title = training_.chapter().title;
  scene.subtitle = std::to_string(training_.number() + 1) + " of " +
                   std::to_string(training_.chapter().exercises.size()) +
                   (solved_before ? ", solved" : "");
  scene.headline = drill().is_solved() ? "Solved!" : "";
  scene.message = message_.empty() ? task_words(drill()) : message_;
  scene.message_style = message_.empty() ? style::plain : message_style_;
  scene.detail = message_.empty() ? "" : task_words(drill());
  scene.moves.clear();
  for (PlayerCard& card : scene.players)
    card = {.name = card.name, .to_move = card.to_move && !drill().is_solved()};
  hand_.show_selection(scene.board);
  if (drill().learner_to_move()) hand_.show_disc(scene.board, drill().game().position(), Seat::One);
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> DrillScreen::prompts() const {
  std::vector<Prompt> prompts = {{"enter", "next", key::enter, Need::Vital}};
  if (!drill().is_solved()) {
    prompts = hand_.prompts(drill().game().position());
    prompts.push_back(prompt_for(Action::Hint, Need::Main));
    prompts.push_back(prompt_for(Action::NewGame, Need::Usual, "skip"));
  }
  if (training_.number() > 0) prompts.push_back({"b", "previous", U'b', Need::Spare});
  prompts.push_back(prompt_for(Action::Undo, Need::Handy, "again"));
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "list"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
