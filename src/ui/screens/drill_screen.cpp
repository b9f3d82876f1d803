#include "ui/screens/drill_screen.hpp"

#include "ui/play/game_scene.hpp"
#include "ui/words/coach_words.hpp"

namespace connect4::ui {

DrillScreen::DrillScreen(Context& context, Chapter chapter)
    : Screen(context),
      chapter_(std::move(chapter)),
      number_(chapter_.first_open(context.profile.progress.solved()).value_or(0)),
      drill_(chapter_.exercises.at(number_)),
      hand_(drill_.game().rules()),
      adviser_(context.workers) {
  adviser_.study(drill_.game());
}

void DrillScreen::begin(std::size_t number) {
  number_ = number;
  drill_ = Drill(chapter_.exercises[number]);
  moved();
  animation_ = {};
}

void DrillScreen::moved() {
  animation_ = drill_.game().length() > 0
                   ? context().animate(drill_.record(), drill_.game().length())
                   : Animation();
  pending_.reset();
  hint_wanted_ = false;
  message_.clear();
  adviser_.forget();
  if (!drill_.is_solved()) adviser_.study(drill_.game());
}

void DrillScreen::judge(Move move) {
  if (const auto wrong = drill_.attempt(move, adviser_.analysis())) {
    message_ = *wrong;
    message_style_ = style::alert;
    return;
  }
  if (drill_.earns_credit()) context().profile.progress.add(drill_.exercise().id);
  moved();
}

void DrillScreen::update() {
  adviser_.update();
  if (!adviser_.is_done()) return;
  if (const std::optional<Move> move = std::exchange(pending_, std::nullopt)) {
    judge(*move);
  } else if (std::exchange(hint_wanted_, false)) {
    const Hint hint = drill_.hint(adviser_.analysis());
    hand_.select(hint.best.move.column);
    message_ = hint_words(hint);
    message_style_ = style::good;
  } else if (!drill_.learner_to_move() && !animation_.next_frame(context().now)) {
    drill_.defend(adviser_.analysis());
    moved();
  }
}

Transition DrillScreen::handle(const Event& event) {
  const std::optional<Action> action = action_for(event);
  if (action == Action::NewGame ||
      (drill_.is_solved() && (is_key(event, key::enter) || is_key(event, ' ')))) {
    if (number_ + 1 == chapter_.exercises.size()) return {Transition::Kind::Back};
    begin(number_ + 1);
  } else if (action == Action::Undo) {
    begin(number_);
  } else if (is_key(event, 'b')) {
    begin(number_ - (number_ > 0 ? 1 : 0));
  } else if (action == Action::Hint) {
    hint_wanted_ = drill_.learner_to_move();
  } else if (const auto move = hand_.handle(event, drill_.game().position(), context().window)) {
    if (!drill_.learner_to_move() || pending_) return {};
    message_ = hand_.aim(*move, drill_.game().position()).value_or("");
    message_style_ = style::alert;
    if (message_.empty()) pending_ = move;
  }
  return {};
}

void DrillScreen::draw(Canvas& canvas) const {
  Scene scene = scene_of(drill_.record(), drill_.game().length());
  const bool solved_before = context().profile.progress.has(drill_.exercise().id);
  scene.title = chapter_.title;
  scene.subtitle = std::to_string(number_ + 1) + " of " +
                   std::to_string(chapter_.exercises.size()) + (solved_before ? ", solved" : "");
  scene.headline = drill_.is_solved() ? "Solved!" : "";
  scene.message = message_.empty() ? drill_.task() : message_;
  scene.message_style = message_.empty() ? style::plain : message_style_;
  scene.detail = message_.empty() ? "" : drill_.task();
  scene.moves.clear();
  for (PlayerCard& card : scene.players)
    card = {.name = card.name, .to_move = card.to_move && !drill_.is_solved()};
  hand_.show_selection(scene.board);
  if (drill_.learner_to_move()) hand_.show_disc(scene.board, drill_.game().position(), Seat::One);
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> DrillScreen::prompts() const {
  std::vector<Prompt> prompts = {{"enter", "next", key::enter, Need::Vital}};
  if (!drill_.is_solved()) {
    prompts = hand_.prompts(drill_.game().position());
    prompts.push_back(prompt_for(Action::Hint, Need::Main));
    prompts.push_back(prompt_for(Action::NewGame, Need::Usual, "skip"));
  }
  if (number_ > 0) prompts.push_back({"b", "previous", U'b', Need::Spare});
  prompts.push_back(prompt_for(Action::Undo, Need::Handy, "again"));
  prompts.push_back(prompt_for(Action::Menu, Need::Main, "list"));
  prompts.push_back(prompt_for(Action::Quit, Need::Handy));
  return prompts;
}

}  // namespace connect4::ui
