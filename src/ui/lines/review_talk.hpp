// A review, line by line.
#pragma once

#include "play/reviewer.hpp"
#include "ui/lines/drill_talk.hpp"

namespace connect4::ui {

/// Asks for a better move than the turning point, and only then gives the verdicts.
class ReviewTalk : public ActivityTalk {
 public:
  /// Throws std::runtime_error unless the word is "all" or nothing.
  static bool read_wants_all(std::string_view word);

  ReviewTalk(LineSession& session, model::Record record, bool wants_all);

  std::string prompt() const override { return drill_prompt; }
  std::string guide() const override { return moves_guide(reviewer_.record().game.rules()); }
  void answer(const std::string& typed) override;
  const model::Record* record() const override;
  void update() override;
  bool is_busy() const override;
  void interrupt() override { end("The review is stopped."); }

 private:
  const play::Activity& activity() const override { return reviewer_; }
  std::unique_ptr<Talk> perform(play::Request request, std::string_view argument) override;
  void say_verdicts() const;
  void say_practice(int number) const;
  void conclude();

  play::Reviewer reviewer_;
  bool wants_all_;
  bool has_told_opening_ = false;
  bool is_concluding_ = false;  ///< The verdicts wait for their reasons.
};

}  // namespace connect4::ui
