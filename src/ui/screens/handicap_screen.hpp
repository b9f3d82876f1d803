// The handicaps of the people at this keyboard, one person at a time.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class HandicapScreen : public Screen {
 public:
  /// With someone to suggest a head start for, it opens on that.
  HandicapScreen(Context& context, std::vector<std::string> people,
                 const std::optional<std::string>& outmatched = std::nullopt);

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  Help help() const override;

 private:
  model::Handicap handicap() const { return context().profile.settings.handicaps.of(who_); }
  Rect list_area() const;
  void step(int direction);

  std::vector<std::string> people_;
  std::string who_;
  ListCursor cursor_;
};

}  // namespace connect4::ui
