// Takes a game typed or pasted from anywhere: an unfinished one to play, a finished one to review.
#pragma once

#include "ui/screens/screen.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

class LoadScreen : public Screen {
 public:
  explicit LoadScreen(Context& context);

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  bool is_typing() const override { return true; }

 private:
  TextField field_;
  std::string error_;
};

}  // namespace connect4::ui
