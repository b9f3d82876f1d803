// Talks that ask one question, or wait for one thing.
#pragma once

#include "play/archive.hpp"
#include "play/call.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

/// In place of the menu: lets Enter alone continue a game.
class OfferTalk : public Talk {
 public:
  OfferTalk(LineSession& session, store::SavedGame game);

  std::string prompt() const override { return "Press Enter to continue it, or type new: "; }
  std::span<const Usage> usages() const override;
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;

 private:
  store::SavedGame game_;
};

/// Gathers lines until an empty one.
class PasteTalk : public Talk {
 public:
  using Take = std::function<void(const std::string&)>;

  /// `take` may close this talk.
  PasteTalk(LineSession& session, Take take) : Talk(session), take_(std::move(take)) {}

  std::string prompt() const override {
    return text_.empty() ? "Paste it, then an empty line: " : "";
  }
  bool takes_commands() const override { return false; }
  void answer(const std::string& typed) override;

 private:
  Take take_;
  std::string text_;
};

class CallTalk : public Talk {
 public:
  /// If the call is all that the program was started for, update() throws its failure.
  CallTalk(LineSession& session, std::string_view code, bool is_vital)
      : Talk(session), call_(session, code), is_vital_(is_vital) {}

  std::string prompt() const override { return {}; }
  void answer(const std::string& /*typed*/) override {}
  void update() override;
  std::optional<Instant> deadline() const override { return call_.deadline(); }
  std::vector<int> descriptors() const override { return call_.descriptors(); }
  bool is_busy() const override { return true; }

 private:
  play::Call call_;
  bool is_vital_;
};

/// Says something of all the saved games, once they have been read.
class ArchiveTalk : public Talk {
 public:
  using Words = std::function<std::string(const play::Archive&)>;

  ArchiveTalk(LineSession& session, Words words)
      : Talk(session), archive_(session), words_(std::move(words)) {}

  std::string prompt() const override { return {}; }
  void answer(const std::string& /*typed*/) override {}
  void update() override;
  bool is_busy() const override { return true; }

 private:
  play::Archive archive_;
  Words words_;
};

/// Waits for the tutor to know the habits.
class HabitTalk : public Talk {
 public:
  /// `then` may close this talk, and open another.
  HabitTalk(LineSession& session, std::function<void()> then)
      : Talk(session), search_(session.tutor, session.workers), then_(std::move(then)) {}

  std::string prompt() const override { return {}; }
  void answer(const std::string& /*typed*/) override {}
  void update() override;
  bool is_busy() const override { return true; }

 private:
  play::HabitSearch search_;
  std::function<void()> then_;
};

}  // namespace connect4::ui
