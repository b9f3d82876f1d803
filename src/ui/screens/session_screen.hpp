// What the screens that play the context's session share, whoever the opponent is.
#pragma once

#include "ui/screens/screen.hpp"

namespace connect4::ui {

class SessionScreen : public Screen {
 public:
  using Screen::Screen;

  bool has_own_keys() const override { return false; }
  std::optional<Rules> rules() const override { return session().game().rules(); }
  Size smallest_size() const override { return smallest_window_for(rules()->size()); }

 protected:
  Session& session() const { return *context().session; }
};

}  // namespace connect4::ui
