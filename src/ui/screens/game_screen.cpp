#include "ui/screens/game_screen.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "ui/coach/overlay.hpp"
#include "ui/play/game_scene.hpp"
#include "ui/screens/review_screen.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

// Long enough that the second press of a double Enter still falls in the bot's turn.
constexpr Duration shortest_reply{250};

}  // namespace

GameScreen::GameScreen(Context& context)
    : SessionScreen(context), hand_(session().game().rules()), adviser_(context.workers) {
  if (const model::Computer* bot = session().lineup().bot())
    bot_.emplace(std::get<Level>(bot->strength), context.workers);
  position_changed();
}

void GameScreen::say(std::string words, Style style) {
  message_ = std::move(words);
  message_style_ = style;
}

void GameScreen::position_changed() {
  animation_ = {};
  hand_.put_back(session().game().rules());
  last_move_inexact_ = false;
  say("");
  wants_hint_ = false;
  adviser_.forget();
  consult();
  if (session().bot_to_move()) {
    bot_->think(session().game(), session().lineup().seed, context().now + shortest_reply);
  } else if (bot_) {
    bot_->stop();
  }
}

void GameScreen::make_move(Move move) {
  session().play(move);
  position_changed();
  animation_ = context().animate(session().record(), session().game().length());
}

void GameScreen::attempt(Move move) {
  if (session().bot_to_move() || session().position().is_over()) return;
  if (const auto refusal = hand_.aim(move, session().position()))
    return say(*refusal, style::alert);
  make_move(move);
}

void GameScreen::consult() {
  if (!wants_hint_ && !shows_analysis_) return;
  session().note_help();
  if (!session().bot_to_move() && !session().position().is_over()) adviser_.study(session().game());
}

void GameScreen::start_next_game() {
  const bool kept =
      session().is_saved() && session().game().length() > 0 && !session().position().is_over();
  session().rematch();
  // Left on, it would quietly make the new game a helped one.
  shows_analysis_ = false;
  position_changed();
  if (kept) say("The other game is in History.");
}

Transition GameScreen::act(Action action) {
  const auto report = [this](bool changed, const char* otherwise) {
    changed ? position_changed() : say(otherwise);
  };
  switch (action) {
    case Action::Undo: report(session().undo(), "There is nothing to undo."); break;
    case Action::Redo: report(session().redo(), "There is nothing to redo."); break;
    case Action::Fill:
      if (!session().position().in_setup()) break;
      session().finish_setup();
      position_changed();
      break;
    case Action::Hint:
      wants_hint_ = !session().bot_to_move() && !session().position().is_over();
      if (wants_hint_) say("Looking for a hint...");
      consult();
      break;
    case Action::Analyse:
      shows_analysis_ = !shows_analysis_;
      consult();
      break;
    case Action::Review:
      if (session().game().length() == 0) {
        say("There are no moves to review.");
        break;
      }
      session().note_help();
      return open<ReviewScreen>(session().record());
    case Action::NewGame: start_next_game(); break;
    case Action::Copy: say(context().copy(to_string(session().game()))); break;
    default: break;
  }
  return {};
}

Transition GameScreen::handle(const Event& event) {
  if (std::holds_alternative<Key>(event)) say("");
  if (const auto move = hand_.handle(event, session().position(), context().window)) attempt(*move);
  const std::optional<Action> action = action_for(event);
  return action ? act(*action) : Transition{};
}

void GameScreen::update() {
  adviser_.update();
  if (adviser_.is_done() && std::exchange(wants_hint_, false)) {
    const Hint hint = hint_for(session().position(), adviser_.analysis());
    hand_.aim(hint.best.move, session().position());
    say(hint_words(hint), style::good);
  }
  // One thing moves at a time: the bot's disc waits for the last one to land.
  if (!session().bot_to_move() || animation_.next_frame(context().now)) return;
  if (const std::optional<Choice> reply = bot_->take_reply(context().now)) {
    make_move(reply->move);
    last_move_inexact_ =
        session().lineup().bot()->strength == model::Strength(Level::Perfect) && !reply->exact;
  }
}

std::optional<Instant> GameScreen::deadline() const {
  if (const auto frame = animation_.next_frame(context().now)) return frame;
  return bot_ ? bot_->deadline() : std::nullopt;
}

void GameScreen::describe_turn(Scene& scene) const {
  const Position position = session().position();
  if (session().bot_to_move()) {
    scene.headline = session().lineup().name(Seat::Two) + " is thinking...";
  } else if (!position.is_over()) {
    scene.message = hand_.advice(position);
    hand_.show_disc(scene.board, position, session().seat_to_move());
    if (shows_analysis_)
      show_analysis(scene, position, session().lineup(), adviser_.analysis(),
                    hand_.chosen(position));
  }
  if (last_move_inexact_) scene.caveat = "Not exact. ";
  if (message_.empty()) return;
  scene.message = message_;
  scene.message_style = message_style_;
}

void GameScreen::draw(Canvas& canvas) const {
  Scene scene = scene_of(session().record(), session().game().length());
  hand_.show_selection(scene.board);
  describe_turn(scene);
  animation_.apply(scene.board, context().now);
  draw_scene(canvas, scene);
}

std::vector<Prompt> GameScreen::prompts() const {
  const Position position = session().position();
  std::vector<Prompt> prompts;
  const auto add = [&prompts](Action action, Need need, std::string_view label = {}) {
    prompts.push_back(prompt_for(action, need, label));
  };
  if (position.is_over()) {
    add(Action::NewGame, Need::Vital, "rematch");
    add(Action::Review, Need::Main);
    add(Action::Copy, Need::Handy);
  } else {
    // The keys of your last turn stay up while the bot thinks, so that the row keeps still.
    prompts = hand_.prompts(
        session().last_turn_of(session().bot_to_move() ? Seat::One : session().seat_to_move()));
    if (position.in_setup()) add(Action::Fill, Need::Vital);
  }
  add(Action::Undo, Need::Usual);
  if (!session().game().undone_moves().empty()) add(Action::Redo, Need::Handy);
  if (!position.is_over()) add(Action::Hint, Need::Handy);
  add(Action::Menu, Need::Spare);
  add(Action::Help, Need::Vital);
  add(Action::Quit, Need::Usual);
  return prompts;
}

}  // namespace connect4::ui
