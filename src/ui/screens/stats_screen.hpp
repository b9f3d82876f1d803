// The player's ratings and records.
#pragma once

#include "play/archive.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class StatsScreen : public Screen {
 public:
  explicit StatsScreen(Context& context) : Screen(context), archive_(context) {}

  Transition handle(const Event& event) override;
  void update() override { archive_.update(); }
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  std::vector<std::string> lines() const;
  int last_top() const;

  play::Archive archive_;
  int top_ = 0;
};

}  // namespace connect4::ui
