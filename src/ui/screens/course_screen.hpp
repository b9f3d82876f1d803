// The chapters of the puzzles or of the lessons, with how much of each is done.
#pragma once

#include "play/training.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class CourseScreen : public Screen {
 public:
  /// The first chapter with something left to solve is selected.
  CourseScreen(Context& context, model::Course course);
  CourseScreen(Context& context, model::Subject subject)
      : CourseScreen(context, course_on(subject, context.profile.today())) {}

  Transition handle(const Event& event) override;
  void update() override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  const std::vector<model::Chapter>& chapters() const { return syllabus_.course().chapters; }
  const model::Chapter& selected() const { return chapters()[cursor_.row()]; }
  Rect list_area() const;
  std::string tally(const model::Chapter& chapter) const;

  play::Syllabus syllabus_;
  ListCursor cursor_;
  bool returning_ = false;
};

}  // namespace connect4::ui
