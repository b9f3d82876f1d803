#include "ui/screens/drill_screen.hpp"

#include "ui/screens/game_scene.hpp"
#include "ui/screens/overlay.hpp"
#include "ui/screens/show_screen.hpp"
#include "ui/words/drill_words.hpp"

namespace connect4::ui {

void DrillScreen::clear() {
  animation_ = {};
  message_.clear();
  reason_.reset();
  hand_.settle(drill().game().position());
}

void DrillScreen::update() {
  const auto step = training_.update(animation_.next_frame(context().now).has_value());
  if (!step) return;
  if (const auto* wrong = std::get_if<play::Training::Wrong>(&*step)) {
    message_ = wrong_move_words(*wrong, drill().record());
    message_style_ = style::alert;
    reason_ = wrong->refutation;
    // The slower win's threats are no refutation.
    if (wrong->assessment.prospect.standing == Standing::Win) reason_->cells.clear();
  } else if (const auto* advice = std::get_if<play::Advice>(&*step)) {
    hand_.aim(advice->hint.best.move, *rules());
    message_ = advice_words(*advice, drill().record());
    reason_ = advice->reason;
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
  } else if (action == Action::ShowMe) {
    if (reason_) return open<ShowScreen>(training_.show_me());
  } else if (const auto move = hand_.handle(event, drill().game().position(), context().window)) {
    if (!training_.takes_move()) return {};
    reason_.reset();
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
  if (reason_) mark_reason(scene.board, *reason_, drill().record().lineup);
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> DrillScreen::prompts() const {
  std::vector<Prompt> prompts = {{"enter", "next", key::enter, Need::Vital}};
  if (!drill().is_solved()) {
    prompts = hand_.prompts(drill().game().position());
    prompts.push_back(prompt_for(Action::Hint, Need::Main));
    if (reason_) prompts.push_back(prompt_for(Action::ShowMe, Need::Vital));
    prompts.push_back(prompt_for(Action::NewGame, Need::Usual, "skip"));
  }
  if (training_.number() > 0) prompts.push_back({"b", "previous", U'b', Need::Spare});
  prompts.push_back(prompt_for(Action::Undo, Need::Handy, "again"));
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "list"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
