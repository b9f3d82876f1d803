#include "ui/screens/game_screen.hpp"

#include <algorithm>

#include "connect4/notation.hpp"
#include "ui/play/game_scene.hpp"
#include "ui/play/narration.hpp"

namespace connect4::ui {
namespace {

// Long enough that the second press of a double Enter still falls in the bot's turn.
constexpr Duration shortest_reply{250};

}  // namespace

GameScreen::GameScreen(Context& context) : Screen(context), hand_(session().game().rules()) {
  if (const std::optional<Level> level = session().lineup().bot) bot_.emplace(*level, context.wake);
  position_changed();
}

void GameScreen::say(std::string words, Style style) {
  message_ = std::move(words);
  message_style_ = style;
}

void GameScreen::position_changed() {
  animation_ = {};
  hand_.put_back();
  last_move_inexact_ = false;
  say("");
  if (session().bot_to_move()) {
    bot_->think(session().game(), session().lineup().seed, context().now + shortest_reply);
  } else if (bot_) {
    bot_->stop();
  }
}

void GameScreen::make_move(Move move) {
  session().play(move);
  position_changed();
  if (context().profile.settings.animation) {
    animation_ =
        Animation(session().game(), session().game().length(), session().lineup(), context().now);
  }
}

void GameScreen::attempt(Move move) {
  if (session().bot_to_move() || session().position().is_over()) return;
  const std::optional<IllegalMove> refusal = session().position().objection(move);
  const bool has_column = move.kind != MoveKind::TakeDraw && move.column < rules()->width();
  if (has_column) hand_.select(move.column);
  if (refusal) return say(text::sentence(refusal->what()), style::alert);
  make_move(move);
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
    case Action::NewGame: {
      const bool kept =
          session().is_saved() && session().game().length() > 0 && !session().position().is_over();
      session().rematch();
      position_changed();
      if (kept) say("The other game is in History.");
      break;
    }
    case Action::Copy:
      if (session().game().length() == 0) {
        say("There are no moves to copy.");
        break;
      }
      context().requests.clipboard = to_string(session().game());
      say("Copied: " + to_string(session().game()));
      break;
    default: break;
  }
  return {};
}

Transition GameScreen::handle(const Event& event) {
  const Key* key = std::get_if<Key>(&event);
  if (key != nullptr) say("");
  if (const auto move = hand_.handle(event, session().position(), context().window)) attempt(*move);
  const std::optional<Action> action = key != nullptr ? action_for(*key) : std::nullopt;
  return action ? act(*action) : Transition{};
}

void GameScreen::update() {
  // One thing moves at a time: the bot's disc waits for the last one to land.
  if (!session().bot_to_move() || animation_.next_frame(context().now)) return;
  if (const std::optional<Choice> reply = bot_->take_reply(context().now)) {
    make_move(reply->move);
    last_move_inexact_ = session().lineup().bot == Level::Perfect && !reply->exact;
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
  }
  if (last_move_inexact_) scene.detail = "Not exact: " + scene.detail;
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
    add(Action::Copy, Need::Handy);
  } else {
    // The keys of your last turn stay up while the bot thinks, so that the row keeps still.
    prompts = hand_.prompts(session().last_own_turn());
    if (position.in_setup()) add(Action::Fill, Need::Vital);
  }
  add(Action::Undo, Need::Usual);
  if (!session().game().undone_moves().empty()) add(Action::Redo, Need::Handy);
  add(Action::Menu, Need::Spare);
  add(Action::Help, Need::Vital);
  add(Action::Quit, Need::Usual);
  return prompts;
}

}  // namespace connect4::ui
