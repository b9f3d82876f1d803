// The saved games, under the record against each level.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class HistoryScreen : public Screen {
 public:
  explicit HistoryScreen(Context& context);

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  int count() const { return static_cast<int>(games_.size()); }
  const model::Summary& selected() const { return games_.begin()[cursor_.row()]; }
  Rect list_area() const;
  std::optional<store::SavedGame> load_selected() const;

  std::vector<model::Summary> games_;
  std::vector<std::string> record_;
  ListCursor cursor_;
};

}  // namespace connect4::ui
