// The saved studies, to open or delete.
#pragma once

#include "play/study_board.hpp"
#include "ui/screens/list_cursor.hpp"
#include "ui/screens/screen.hpp"

namespace connect4::ui {

class StudiesScreen : public Screen {
 public:
  StudiesScreen(Context& context, play::StudyBoard& study_board)
      : Screen(context), study_board_(study_board), studies_(context.profile.studies.list()) {}

  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;

 private:
  Rect list_area() const;
  int count() const { return static_cast<int>(studies_.size()); }

  play::StudyBoard& study_board_;
  std::vector<model::SavedStudy> studies_;
  ListCursor cursor_;
  bool about_to_delete_ = false;
};

}  // namespace connect4::ui
