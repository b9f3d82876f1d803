// A game with the coach's verdict on every move.
#pragma once

#include "play/reviewer.hpp"
#include "ui/screens/activity_screen.hpp"
#include "ui/screens/hand.hpp"

namespace connect4::ui {

class ReviewScreen : public ActivityScreen {
 public:
  /// The order of the moves is invented if the game was read from a board.
  ReviewScreen(Context& context, model::Record played, bool is_invented = false)
      : ActivityScreen(context),
        reviewer_(context, std::move(played)),
        hand_(record().game.rules()),
        is_invented_(is_invented) {}

  void update() override;
  Help help() const override;
  std::optional<Rules> rules() const override { return record().game.rules(); }

 private:
  const play::Activity& activity() const override { return reviewer_; }
  Transition perform(play::Request request) override;
  void take(const Event& event) override;
  std::vector<Prompt> move_prompts() const override;
  Scene scene() const override;

  const model::Record& record() const { return reviewer_.record(); }
  void reveal();
  void step(int moves);
  Scene browsing_scene() const;
  void show_comment(Scene& scene, const ReviewedMove& reviewed) const;
  Scene searching_scene() const;

  play::Reviewer reviewer_;
  Hand hand_;
  bool is_invented_;
};

/// Opens the review of a saved game. That counts as help if the game is still to be finished, and
/// is refused if it is against a friend.
Transition open_review(Context& context, store::SavedGame& game);

}  // namespace connect4::ui
