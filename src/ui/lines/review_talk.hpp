// A review, and the replay of a saved game, line by line.
#pragma once

#include "play/reviewer.hpp"
#include "ui/lines/drill_talk.hpp"

namespace connect4::ui {

/// Asks for a better move than the one that decided the game, and only then gives the verdicts.
class ReviewTalk : public Talk {
 public:
  /// Throws std::runtime_error unless the word is "all" or nothing.
  static bool read_wants_all(std::string_view word);

  ReviewTalk(LineSession& session, model::Record record, bool wants_all);

  std::string prompt() const override { return drill_prompt; }
  std::string guide() const override { return moves_guide(reviewer_.record().game.rules()); }
  std::span<const Usage> usages() const override;
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;
  const model::Record* record() const override;
  void update() override;
  bool is_busy() const override;
  void interrupt() override { end("The review is stopped."); }

 private:
  void conclude();

  play::Reviewer reviewer_;
  bool wants_all_;
  bool is_concluding_ = false;  ///< The verdicts wait for their reasons.
};

/// Obeys show or explore, for the move that the words number. Throws std::runtime_error.
std::unique_ptr<Talk> look_into(LineSession& session, const model::Record& record,
                                std::string_view command, std::string_view number);

class ReplayTalk : public Talk {
 public:
  static std::span<const Usage> all_usages();

  ReplayTalk(LineSession& session, store::SavedGame game);

  std::string prompt() const override { return "Type next, back, review, from N or stop: "; }
  std::span<const Usage> usages() const override { return all_usages(); }
  std::unique_ptr<Talk> obey(std::string_view name, std::string_view argument) override;
  void answer(const std::string& typed) override;
  const model::Record* record() const override { return &shown_; }

 private:
  void show(int count);

  store::SavedGame game_;
  model::Record shown_;
};

}  // namespace connect4::ui
