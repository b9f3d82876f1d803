// A saved game, move by move.
#pragma once

#include "play/replay.hpp"
#include "ui/screens/activity_screen.hpp"

namespace connect4::ui {

class ReplayScreen : public ActivityScreen {
 public:
  ReplayScreen(Context& context, store::SavedGame saved)
      : ActivityScreen(context), replay_(context, std::move(saved)) {}

  std::optional<Rules> rules() const override { return game().rules(); }

 private:
  const play::Activity& activity() const override { return replay_; }
  Transition perform(play::Request request) override;
  void take(const Event& event) override;
  Scene scene() const override;

  const Game& game() const { return replay_.record().game; }
  void step(int moves);

  play::Replay replay_;
};

}  // namespace connect4::ui
