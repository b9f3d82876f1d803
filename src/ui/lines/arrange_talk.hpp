// Setting up a position a column at a time, line by line.
#pragma once

#include "model/arrangement.hpp"
#include "play/study_board.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

class ArrangeTalk : public Talk {
 public:
  static std::span<const Usage> all_usages();

  ArrangeTalk(LineSession& session, play::StudyBoard& study_board);

  std::string prompt() const override { return "Type a column and its discs, done or stop: "; }
  std::string guide() const override;
  std::span<const Usage> usages() const override { return all_usages(); }
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;

 private:
  void describe(bool with_board) const;

  play::StudyBoard& study_board_;
  model::Arrangement board_;
};

}  // namespace connect4::ui
