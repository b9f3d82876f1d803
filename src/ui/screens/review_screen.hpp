// A game with the coach's verdict on every move. It opens on the move that decided the game, and
// keeps each better move to itself until it has been found or asked for.
#pragma once

#include <set>

#include "ui/coach/drill.hpp"
#include "ui/play/hand.hpp"
#include "ui/screens/playback.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class ReviewScreen : public Screen {
 public:
  ReviewScreen(Context& context, model::Record record);

  Transition handle(const Event& event) override;
  void update() override;
  std::optional<Instant> deadline() const override {
    return playback_.animation.next_frame(context().now);
  }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return record_.game.rules(); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }

 private:
  struct Progress {
    int moves_done = 0;
    std::optional<Review> review;
  };

  /// The verdict on the last move shown; null at the start, and until the review is done.
  const ReviewedMove* reviewed() const;
  bool is_error() const { return reviewed() != nullptr && reviewed()->verdict >= Verdict::Mistake; }
  bool is_searching() const { return drill_ && !drill_->is_solved(); }
  Position position() const;
  void start_search();
  void attempt(Move move);
  void go_to_next_error();
  Transition play_on() const;
  Scene browsing_scene() const;
  Scene searching_scene() const;

  model::Record record_;
  Progress progress_;
  Playback playback_;
  std::optional<Drill> drill_;
  Hand hand_;
  std::string refusal_;
  std::set<int> revealed_;
  Task<Progress> task_;
};

/// Opens the review of a saved game. That counts as help if the game is still to be finished, and
/// is refused if it is against a friend.
Transition open_review(Context& context, store::SavedGame& game);

}  // namespace connect4::ui
