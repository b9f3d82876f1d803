// "Show me": a line played out a step at a time, by the key that asked for it, which then returns.
#pragma once

#include "play/demonstration.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ShowScreen : public Screen {
 public:
  ShowScreen(Context& context, play::Question question)
      : Screen(context), shown_(context, std::move(question)) {}

  Transition handle(const Event& event) override;
  void update() override;
  std::optional<Instant> deadline() const override { return animation_.next_frame(context().now); }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return shown_.start().rules(); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }

 private:
  bool is_at_end() const { return shown_.reason() && shown_.shown() == shown_.length(); }

  play::Demonstration shown_;
  Animation animation_;
};

}  // namespace connect4::ui
