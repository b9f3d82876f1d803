// The exercises of one chapter, played on the board.
#pragma once

#include "ui/coach/adviser.hpp"
#include "ui/coach/drill.hpp"
#include "ui/play/hand.hpp"
#include "ui/screens/screen.hpp"
#include "ui/view/animation.hpp"

namespace connect4::ui {

class DrillScreen : public Screen {
 public:
  /// Opens on the first exercise not yet solved. The chapter must have one at least.
  DrillScreen(Context& context, Chapter chapter);

  Transition handle(const Event& event) override;
  void update() override;
  std::optional<Instant> deadline() const override { return animation_.next_frame(context().now); }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return drill_.game().rules(); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }

 private:
  void begin(std::size_t number);
  void moved();
  void judge(Move move);

  Chapter chapter_;
  std::size_t number_;
  Drill drill_;
  Hand hand_;
  Animation animation_;
  // A move or a request for a hint waits here until the analysis is done.
  std::optional<Move> pending_;
  bool hint_wanted_ = false;
  std::string message_;
  Style message_style_;
  Adviser adviser_;
};

}  // namespace connect4::ui
