// Screens that ask for one piece of text, typed or pasted.
#pragma once

#include "connect4/notation.hpp"
#include "play/call.hpp"
#include "ui/screens/screen.hpp"
#include "ui/screens/text_field.hpp"

namespace connect4::ui {

class QuestionScreen : public Screen {
 public:
  Transition handle(const Event& event) override;
  void draw(Canvas& canvas) const override;
  std::vector<Prompt> prompts() const override;
  bool is_typing() const override { return true; }

 protected:
  QuestionScreen(Context& context, std::string title, std::string advice);

  void refuse(const std::runtime_error& error);
  void advise(std::string advice) { advice_ = std::move(advice); }

 private:
  /// Throws std::runtime_error to refuse the text, which then stays to be mended.
  virtual Transition accept(const std::string& text) = 0;

  std::string title_;
  std::string advice_;
  TextField field_;
  std::string error_;
};

/// Takes a game from anywhere: an unfinished one to play, a finished one to review.
class LoadScreen : public QuestionScreen {
 public:
  explicit LoadScreen(Context& context);

 private:
  Reading read(const std::string& text);
  Transition accept(const std::string& text) override;

  std::string offered_;
};

class JoinScreen : public QuestionScreen {
 public:
  explicit JoinScreen(Context& context);
  /// Calls at once. A failure is thrown from update(), to end the program.
  JoinScreen(Context& context, std::string_view code);

  void update() override;
  std::optional<Instant> deadline() const override {
    return call_ ? call_->deadline() : std::nullopt;
  }
  std::vector<int> descriptors() const override {
    return call_ ? call_->descriptors() : std::vector<int>();
  }
  bool is_typing() const override { return !call_; }
  Transition handle(const Event& event) override;

 private:
  Transition accept(const std::string& text) override;

  std::optional<play::Call> call_;
  bool failure_is_fatal_ = false;
};

}  // namespace connect4::ui
