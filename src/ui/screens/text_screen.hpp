// A page that is only read, and scrolls if it is long.
#pragma once

#include "ui/screens/screen.hpp"

namespace connect4::ui {

class TextScreen : public Screen {
 public:
  /// Words at a column of a line, or a mark as the board draws it.
  struct Piece {
    int x;
    std::string words;
    Style style;
    std::optional<Slot> sample;
  };
  using Lines = std::vector<std::vector<Piece>>;

  using Screen::Screen;

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  virtual std::string title() const = 0;
  /// There must be as many in every look.
  virtual Lines lines(Size body, const Look& look) const = 0;
  /// How far the text can scroll in the present window.
  int last_top() const;

  int top_ = 0;
};

}  // namespace connect4::ui
