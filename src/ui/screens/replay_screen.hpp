// A saved game, move by move.
#pragma once

#include "ui/screens/playback.hpp"

namespace connect4::ui {

class ReplayScreen : public BoardScreen {
 public:
  ReplayScreen(Context& context, store::SavedGame saved)
      : BoardScreen(context), saved_(std::move(saved)) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return game().rules(); }

 private:
  const Game& game() const { return saved_.record.game; }

  store::SavedGame saved_;
  int shown_ = 0;  ///< How many of the moves are on the board.
};

}  // namespace connect4::ui
