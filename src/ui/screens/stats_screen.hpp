// The player's ratings and records.
#pragma once

#include "play/archive.hpp"
#include "ui/screens/text_screen.hpp"

namespace connect4::ui {

class StatsScreen : public TextScreen {
 public:
  explicit StatsScreen(Context& context) : TextScreen(context), archive_(context) {}

  void update() override { archive_.update(); }
  Help help() const override;

 private:
  std::string title() const override { return "Stats"; }
  Lines lines(Size body, const Look& look) const override;

  play::Archive archive_;
};

}  // namespace connect4::ui
