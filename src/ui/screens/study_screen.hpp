// The study board on the full screen.
#pragma once

#include "play/study_board.hpp"
#include "ui/screens/activity_screen.hpp"
#include "ui/screens/hand.hpp"

namespace connect4::ui {

class StudyScreen : public ActivityScreen {
 public:
  StudyScreen(Context& context, model::SavedStudy study);

  Transition handle(const Event& event) override;
  void update() override;
  Help help() const override;
  std::optional<Rules> rules() const override { return study_board_.position().rules(); }
  bool outlasts_games() const override { return is_alone_; }

 private:
  const play::Activity& activity() const override { return study_board_; }
  Transition perform(play::Request request) override;
  void take(const Event& event) override;
  std::vector<Prompt> move_prompts() const override;
  Scene scene() const override;

  const model::Study& study() const { return study_board_.study(); }
  MoveTable table() const;

  play::StudyBoard study_board_;
  Hand hand_;
  Position seen_;  ///< What the hand, the animation and the hint are about.
  bool about_to_prune_ = false;
  bool is_alone_;  ///< Whether there is no game beneath it, for a new one to replace.
};

}  // namespace connect4::ui
