// The first screen. Its top row is always a game, so Enter alone plays.
#pragma once

#include "ui/screens/list_cursor.hpp"
#include "ui/screens/menu_options.hpp"
#include "ui/screens/screen.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Context& context);

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  bool has_own_keys() const override { return false; }
  bool is_typing() const override { return name_.has_value(); }

 private:
  /// A setting, or with `choose` set, somewhere to go.
  struct Row : Option {
    std::function<Transition()> choose;
  };

  std::vector<Row> rows() const;
  Row selected_row() const { return rows().begin()[cursor_.row()]; }
  Transition start_game() const;
  Transition resume() const;
  Transition host() const;
  /// Says whether a row was clicked.
  bool move_cursor(const Event& event);
  void change(int step);
  Transition activate(bool by_enter);
  void edit_name(const Event& event);
  void draw_row(Canvas& canvas, Rect line, const Row& row, bool selected) const;
  void draw_preview(Canvas& canvas, Rect area) const;

  std::optional<store::SavedGame> stored_;
  std::optional<model::Record> unfinished_;
  ListCursor cursor_;
  std::optional<TextField> name_;
};

}  // namespace connect4::ui
