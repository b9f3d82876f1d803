// The rules being played, and the keys.
#pragma once

#include "ui/screens/screen.hpp"

namespace connect4::ui {

class HelpScreen : public Screen {
 public:
  /// `preface` is what the screen beneath had no room to say.
  HelpScreen(Context& context, const Rules& rules, std::string preface)
      : Screen(context), subject_(rules), preface_(std::move(preface)) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return std::nullopt; }

 private:
  /// How far the text can scroll in the present window.
  int last_top() const;

  Rules subject_;
  std::string preface_;
  int top_ = 0;
};

}  // namespace connect4::ui
