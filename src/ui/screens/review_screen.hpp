// A game with the coach's verdict on every move.
#pragma once

#include "play/reviewer.hpp"
#include "ui/screens/hand.hpp"
#include "ui/screens/playback.hpp"
#include "ui/view/scene.hpp"

namespace connect4::ui {

class ReviewScreen : public BoardScreen {
 public:
  /// The order of the moves is invented if the game was read from a board.
  ReviewScreen(Context& context, model::Record played, bool is_invented = false)
      : BoardScreen(context),
        reviewer_(context, std::move(played)),
        hand_(record().game.rules()),
        is_invented_(is_invented) {}

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return record().game.rules(); }

 private:
  const model::Record& record() const { return reviewer_.record(); }
  Idea idea() const;
  /// The keys that open another screen.
  Transition branch_out(const Event& event);
  Scene browsing_scene() const;
  Scene searching_scene() const;

  play::Reviewer reviewer_;
  Hand hand_;
  bool is_invented_;
  std::string refusal_;
  std::optional<Reason> refutation_;  ///< Of the move that was refused.
};

/// Opens the review of a saved game. That counts as help if the game is still to be finished, and
/// is refused if it is against a friend.
Transition open_review(Context& context, store::SavedGame& game);

}  // namespace connect4::ui
