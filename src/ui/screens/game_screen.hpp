// The game in progress, hot-seat or against the bot.
#pragma once

#include "ui/coach/adviser.hpp"
#include "ui/play/bot_player.hpp"
#include "ui/play/hand.hpp"
#include "ui/screens/session_screen.hpp"
#include "ui/view/animation.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class GameScreen : public SessionScreen {
 public:
  /// Plays the context's session.
  explicit GameScreen(Context& context);

  Transition handle(const Event& event) override;
  void update() override;
  std::optional<Instant> deadline() const override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  Transition act(Action action);
  void attempt(Move move);
  void make_move(Move move);
  void position_changed();
  void say(std::string words, Style style = style::plain);
  void consult();
  void start_next_game();
  void describe_turn(Scene& scene) const;

  Hand hand_;
  Animation animation_;
  std::optional<BotPlayer> bot_;
  bool last_move_inexact_ = false;
  std::string message_;
  Style message_style_;
  bool wants_hint_ = false;
  bool shows_analysis_ = false;
  Adviser adviser_;
};

}  // namespace connect4::ui
