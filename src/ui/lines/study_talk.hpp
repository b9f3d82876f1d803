// The study board, line by line.
#pragma once

#include "play/study_board.hpp"
#include "ui/lines/activity_talk.hpp"
#include "ui/lines/help.hpp"

namespace connect4::ui {

class StudyTalk : public ActivityTalk {
 public:
  StudyTalk(LineSession& session, model::SavedStudy study);

  std::string prompt() const override;
  std::string guide() const override { return moves_guide(study_board_.position().rules()); }
  bool offers(const Usage& usage) const override;
  void answer(const std::string& typed) override;
  const model::Record* record() const override { return &study_board_.record(); }
  void update() override;
  bool is_busy() const override { return study_board_.is_busy(); }
  void interrupt() override { study_board_.interrupt(); }

 private:
  const play::Activity& activity() const override { return study_board_; }
  std::unique_ptr<Talk> perform(play::Request request, std::string_view argument) override;
  const model::Study& study() const { return study_board_.study(); }
  /// Says whether the command was one that changes the board.
  bool travel(play::Request request, std::string_view argument);
  void share(std::string_view form) const;
  std::unique_ptr<Talk> show_line(std::string_view move) const;
  void list_lines();
  void list_studies();
  /// As the last list showed it, or as one would.
  model::SavedStudy numbered(std::string_view number);
  void describe();

  play::StudyBoard study_board_;
  std::vector<std::string> listed_;  ///< The ids of the studies, by their numbers.
  bool has_listed_lines_ = false;
  std::optional<Position> described_;
  bool owes_analysis_ = false;
};

}  // namespace connect4::ui
