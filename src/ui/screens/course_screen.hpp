// The chapters of the puzzles or of the lessons, with how much of each is done.
#pragma once

#include "ui/coach/drill.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class CourseScreen : public Screen {
 public:
  /// The first chapter with something left to solve is selected.
  CourseScreen(Context& context, Subject subject);

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  enum class Search { NotBegun, Running, Done };

  const Chapter& selected() const { return course_.chapters.begin()[cursor_.row()]; }
  Rect list_area() const;
  std::string tally(const Chapter& chapter) const;

  Course course_;
  ListCursor cursor_;
  bool returning_ = false;
  Search search_ = Search::NotBegun;
  Task<std::vector<Exercise>> task_;
};

}  // namespace connect4::ui
