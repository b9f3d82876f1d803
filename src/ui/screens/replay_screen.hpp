// A saved game, move by move.
#pragma once

#include "ui/screens/playback.hpp"

namespace connect4::ui {

class ReplayScreen : public Screen {
 public:
  ReplayScreen(Context& context, store::SavedGame saved)
      : Screen(context), saved_(std::move(saved)) {}

  Transition handle(const Event& event) override;
  std::optional<Instant> deadline() const override {
    return playback_.animation.next_frame(context().now);
  }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return game().rules(); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }

 private:
  const Game& game() const { return saved_.record.game; }

  store::SavedGame saved_;
  Playback playback_;
};

}  // namespace connect4::ui
