// Setting up a position disc by disc, for a new study.
#pragma once

#include "model/arrangement.hpp"
#include "play/study_board.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ArrangeScreen : public BoardScreen {
 public:
  /// It begins as the study board's position.
  ArrangeScreen(Context& context, play::StudyBoard& study_board);

  Transition handle(const Event& event) override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return board_.rules(); }

 private:
  Scene scene() const override;
  void add(Seat seat);
  void take();
  void point(const Mouse& mouse);

  play::StudyBoard& study_board_;
  model::Arrangement board_;
  int column_;
  Seat in_hand_;
  std::string refusal_;
};

}  // namespace connect4::ui
