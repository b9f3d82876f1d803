// The table on the full screen, whoever the opponent is.
#pragma once

#include "ui/screens/hand.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class GameScreen : public BoardScreen {
 public:
  /// Shows the context's table.
  explicit GameScreen(Context& context) : BoardScreen(context), hand_(match().game().rules()) {}

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  Help help() const override;
  std::optional<Rules> rules() const override { return match().game().rules(); }

 private:
  play::Table& table() const { return *context().table(); }
  const play::Match& match() const { return table().match(); }
  Scene scene() const override;
  bool has_use_for(const Binding& binding) const;
  /// Whether the game can wait while the player takes the lesson on its rules.
  bool has_lesson() const;
  /// Whether resigning now would be an abort.
  bool may_abort() const;
  bool may_claim() const;
  void say(std::string words, Style style = style::plain);
  void hear(const play::News& news, bool is_latest);
  void play_only_move();
  Transition act(Action action);
  void draw_invitation(Canvas& canvas) const;
  void show_turn(Scene& scene) const;
  std::vector<Prompt> leading_prompts() const;

  Hand hand_;
  std::string message_;
  Style message_style_;
  std::optional<Reason> reason_;  ///< While the message is the hint.
  bool last_move_inexact_ = false;
  bool was_early_ = false;     ///< The last key was a move, made while the bot thought.
  bool goes_forward_ = false;  ///< Not after an undo, which an only move would at once undo.
  bool about_to_resign_ = false;
};

}  // namespace connect4::ui
