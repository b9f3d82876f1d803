// The game against a friend at another terminal.
#pragma once

#include "ui/play/hand.hpp"
#include "ui/screens/session_screen.hpp"

namespace connect4::ui {

class LinkScreen : public SessionScreen {
 public:
  /// Plays the context's link.
  explicit LinkScreen(Context& context) : SessionScreen(context), hand_(session().game().rules()) {}

  Transition handle(const Event& event) override;
  void update() override;
  std::optional<Instant> deadline() const override { return animation_.next_frame(context().now); }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  LinkGame& link() const { return *context().link; }
  void request(LinkGame::Kind kind, Move move = {});
  Transition act(Action action);
  void draw_invitation(Canvas& canvas) const;

  Hand hand_;
  Animation animation_;
  std::string message_;
  Style message_style_;
  bool about_to_resign_ = false;
};

}  // namespace connect4::ui
