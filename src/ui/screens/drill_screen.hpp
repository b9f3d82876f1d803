// The exercises of one chapter, played on the board.
#pragma once

#include "play/training.hpp"
#include "ui/screens/activity_screen.hpp"
#include "ui/screens/hand.hpp"

namespace connect4::ui {

class DrillScreen : public ActivityScreen {
 public:
  /// Opens on the first exercise not yet solved. The chapter must have one at least.
  DrillScreen(Context& context, model::Chapter chapter)
      : ActivityScreen(context),
        training_(context, std::move(chapter)),
        hand_(drill().game().rules()) {
    clear();
  }

  void update() override;
  std::optional<Rules> rules() const override { return drill().game().rules(); }

 private:
  const play::Activity& activity() const override { return training_; }
  Transition perform(play::Request request) override;
  void take(const Event& event) override;
  std::vector<Prompt> move_prompts() const override {
    return drill().is_solved() || training_.example() ? std::vector<Prompt>()
                                                      : hand_.prompts(drill().game().position());
  }
  Scene scene() const override;

  const play::Drill& drill() const { return training_.drill(); }
  Scene example_scene() const;
  void clear();

  play::Training training_;
  Hand hand_;
};

/// The lesson or puzzles for the commonest habit. It stays where it is until the habits are known.
Transition open_next_step(Context& context);

}  // namespace connect4::ui
