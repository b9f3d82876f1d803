// The player's ratings, habits and records.
#pragma once

#include "play/archive.hpp"
#include "ui/screens/text_screen.hpp"

namespace connect4::ui {

class StatsScreen : public TextScreen {
 public:
  explicit StatsScreen(Context& context)
      : TextScreen(context), archive_(context), habits_(context.tutor, context.workers) {}

  Transition handle(const Event& event) override;
  void update() override;
  std::vector<Prompt> prompts() const override;
  Help help() const override;

 private:
  std::string title() const override { return "Stats"; }
  Lines lines(Size body, const Look& look) const override;

  play::Archive archive_;
  play::HabitSearch habits_;
};

}  // namespace connect4::ui
