// "Show me", line by line.
#pragma once

#include "play/demonstration.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

class ShowTalk : public Talk {
 public:
  static std::span<const Usage> all_usages();

  ShowTalk(LineSession& session, play::LineRequest question)
      : Talk(session), shown_(session, std::move(question)) {}

  std::string prompt() const override {
    return "Press Enter for the next move, or type back or stop: ";
  }
  std::span<const Usage> usages() const override { return all_usages(); }
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;
  const model::Record* record() const override { return &shown_.record(); }
  void update() override;
  bool is_busy() const override { return !shown_.reason(); }

 private:
  void tell_step();
  void go_back() { end("Back to where you were."); }

  play::Demonstration shown_;
  bool has_told_reason_ = false;
};

}  // namespace connect4::ui
