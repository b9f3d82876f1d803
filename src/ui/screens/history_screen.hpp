// The saved games, under the record against each level.
#pragma once

#include "play/archive.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class HistoryScreen : public Screen {
 public:
  explicit HistoryScreen(Context& context) : Screen(context), archive_(context) {}

  Transition handle(const Event& event) override;
  void update() override { archive_.update(); }
  void draw(Canvas& canvas) const override;
  Help help() const override;
  std::vector<Prompt> prompts() const override;

 private:
  int count() const { return static_cast<int>(archive_.games().size()); }
  const model::Summary& selected() const { return archive_.games()[cursor_.row()]; }
  Rect list_area() const;
  std::optional<store::SavedGame> load_selected() const;

  play::Archive archive_;
  ListCursor cursor_;
};

}  // namespace connect4::ui
