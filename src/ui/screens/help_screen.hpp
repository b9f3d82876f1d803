// The keys of the screen beneath, the marks that it shows, and the rules being played.
#pragma once

#include "ui/screens/text_screen.hpp"

namespace connect4::ui {

struct HelpTopic {
  Rules rules;
  Notes notes;
  std::vector<Prompt> own_keys;  ///< If there are none, the game's keys are listed.
  std::vector<Binding> game_keys;
};

class HelpScreen : public TextScreen {
 public:
  HelpScreen(Context& context, HelpTopic topic) : TextScreen(context), topic_(std::move(topic)) {}

  std::optional<Rules> rules() const override { return std::nullopt; }

 private:
  std::string title() const override;
  Lines lines(Size body, const Look& look) const override;

  HelpTopic topic_;
};

}  // namespace connect4::ui
