// The keys of the screen beneath, the marks that it shows, and the rules being played.
#pragma once

#include "ui/screens/text_screen.hpp"

namespace connect4::ui {

struct HelpTopic {
  Rules rules;
  Help help;
  std::string status;  ///< The whole of one that the screen had to cut short.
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
