// A page of the menu. The first opens on a game, so Enter alone plays.
#pragma once

#include "play/archive.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/menu_pages.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

class MenuScreen : public Screen {
 public:
  explicit MenuScreen(Context& context, MenuPage page = MenuPage::Main);

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  Help help() const override;
  std::optional<Rules> rules() const override;
  bool is_typing() const override { return name_.has_value(); }

 private:
  std::vector<MenuRow> rows() const { return menu_rows(page_, context(), to_continue_); }
  MenuRow selected_row() const { return rows()[cursor_.row()]; }
  bool starts_games() const { return page_ == MenuPage::Bot || page_ == MenuPage::TwoPlayers; }
  /// Null until the people who have played here are known, and where they are of no use.
  const model::Stats* people() const;
  bool can_step(const MenuRow& row) const;
  std::string head_to_head() const;
  /// Says whether a row was clicked.
  bool move_cursor(const Event& event);
  Transition step(int direction);
  Transition activate(bool by_enter);
  Transition pick(int number);
  void edit_name(const Event& event);
  void draw_row(Canvas& canvas, Rect line, const MenuRow& row, int number, bool selected) const;
  void draw_preview(Canvas& canvas, Rect area) const;

  MenuPage page_;
  std::optional<store::SavedGame> to_continue_;
  std::optional<play::Archive> archive_;
  std::optional<play::HabitSearch> habits_;
  ListCursor cursor_;
  std::optional<TextField> name_;
};

}  // namespace connect4::ui
