// A talk whose commands are the rows of an activity's table.
#pragma once

#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// The rows that can be typed.
std::vector<Usage> usages_of(std::span<const play::ActionRow> actions);

class ActivityTalk : public Talk {
 public:
  ActivityTalk(LineSession& session, std::span<const play::ActionRow> actions)
      : Talk(session), usages_(usages_of(actions)) {}

  std::span<const Usage> usages() const override { return usages_; }
  bool offers(const Usage& usage) const override {
    return activity().offers(request_named(usage.name));
  }
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;

 private:
  virtual const play::Activity& activity() const = 0;
  /// There is no objection to it. Returns a talk to open above this one, if any.
  virtual std::unique_ptr<Talk> perform(play::Request request, std::string_view argument) = 0;
  play::Request request_named(std::string_view name) const;

  std::vector<Usage> usages_;
};

}  // namespace connect4::ui
