// The study board on the full screen.
#pragma once

#include "play/study_board.hpp"
#include "ui/screens/hand.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class StudyScreen : public BoardScreen {
 public:
  StudyScreen(Context& context, model::SavedStudy study);

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return study_board_.position().rules(); }
  bool outlasts_games() const override { return is_alone_; }

 private:
  const model::Study& study() const { return study_board_.study(); }
  Transition act(const Event& event);
  void change(const Event& event);
  MoveTable table() const;

  play::StudyBoard study_board_;
  Hand hand_;
  Position seen_;  ///< What the hand, the animation and the hint are about.
  std::optional<play::Advice> advice_;
  std::string message_;
  Style message_style_;
  bool about_to_remove_ = false;
  bool is_alone_;  ///< Whether there is no game beneath it, for a new one to replace.
};

}  // namespace connect4::ui
