// "Show me": a line played out a step at a time, by the key that asked for it, which then returns.
#pragma once

#include "play/demonstration.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ShowScreen : public BoardScreen {
 public:
  ShowScreen(Context& context, play::LineRequest question)
      : BoardScreen(context), shown_(context, std::move(question)) {}

  Transition handle(const Event& event) override;
  void update() override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return shown_.start().rules(); }

 private:
  Scene scene() const override;
  bool is_at_end() const { return shown_.reason() && shown_.shown() == shown_.length(); }

  play::Demonstration shown_;
};

}  // namespace connect4::ui
