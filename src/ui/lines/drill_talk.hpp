// Puzzles and lessons, line by line.
#pragma once

#include "play/training.hpp"
#include "ui/lines/activity_talk.hpp"
#include "ui/lines/help.hpp"

namespace connect4::ui {

inline constexpr const char* drill_prompt = "Type a move, hint, skip or stop: ";

/// The move that was played, what was wrong with it, or the hint.
std::string step_words(const play::Training::Step& step, const play::Drill& drill);

class DrillTalk : public ActivityTalk {
 public:
  /// Starts on a chapter by its number, or with none on the first that is not done.
  /// `command` is what is typed before the number of another chapter.
  DrillTalk(LineSession& session, model::Course course, std::string command,
            std::string_view number);

  std::string prompt() const override { return drill_prompt; }
  std::string guide() const override { return moves_guide(drill().game().rules()); }
  void answer(const std::string& typed) override;
  const model::Record* record() const override { return training_ ? &drill().record() : nullptr; }
  void update() override;
  bool is_busy() const override { return !training_ || training_->is_busy(); }

 private:
  const play::Activity& activity() const override { return *training_; }
  std::unique_ptr<Talk> perform(play::Request request, std::string_view argument) override;
  const play::Drill& drill() const { return training_->drill(); }
  void open_chapter();
  void tell_example();
  void introduce();
  void go_on();

  play::Syllabus syllabus_;
  std::string command_;
  std::size_t chapter_;
  std::optional<play::Training> training_;  ///< Empty while the chapter is being looked for.
};

}  // namespace connect4::ui
