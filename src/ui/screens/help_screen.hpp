// The keys of the screen beneath, the marks that it shows, and the rules being played.
#pragma once

#include "ui/screens/screen.hpp"

namespace connect4::ui {

struct HelpTopic {
  Rules rules;
  Notes notes;
  std::vector<Prompt> own_keys;  ///< If there are none, the game's keys are listed.
  std::vector<Binding> game_keys;
};

class HelpScreen : public Screen {
 public:
  HelpScreen(Context& context, HelpTopic topic) : Screen(context), topic_(std::move(topic)) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return std::nullopt; }

 private:
  /// How far the text can scroll in the present window.
  int last_top() const;

  HelpTopic topic_;
  int top_ = 0;
};

}  // namespace connect4::ui
