// The exercises of one chapter, played on the board.
#pragma once

#include "play/training.hpp"
#include "ui/screens/hand.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class DrillScreen : public BoardScreen {
 public:
  /// Opens on the first exercise not yet solved. The chapter must have one at least.
  DrillScreen(Context& context, model::Chapter chapter)
      : BoardScreen(context),
        training_(context, std::move(chapter)),
        hand_(drill().game().rules()) {
    clear();
  }

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return drill().game().rules(); }

 private:
  const play::Drill& drill() const { return training_.drill(); }
  void clear();

  play::Training training_;
  Hand hand_;
  std::string message_;
  Style message_style_;
  std::optional<Reason> reason_;  ///< Of the hint or the wrong move that the message is about.
};

}  // namespace connect4::ui
