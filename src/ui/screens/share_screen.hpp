// A game in each of the forms that it can be shared in, to copy.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class ShareScreen : public Screen {
 public:
  ShareScreen(Context& context, Game game) : Screen(context), game_(std::move(game)) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  std::optional<Rules> rules() const override { return game_.rules(); }

 private:
  /// Throws Error if the chosen form has nothing to give.
  std::string text() const;
  Rect list_area() const;

  Game game_;
  ListCursor cursor_;
  bool copied_ = false;
};

}  // namespace connect4::ui
