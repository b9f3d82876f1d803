// The replay of a saved game, line by line.
#pragma once

#include "play/replay.hpp"
#include "ui/lines/activity_talk.hpp"

namespace connect4::ui {

// Each looks into the game at the move that the word numbers, and throws std::runtime_error.
std::unique_ptr<Talk> show_move(LineSession& session, const model::Record& record,
                                std::string_view number);
std::unique_ptr<Talk> explore(LineSession& session, const model::Record& record,
                              std::string_view number);
void play_from(LineSession& session, const model::Record& record, std::string_view number);

class ReplayTalk : public ActivityTalk {
 public:
  ReplayTalk(LineSession& session, store::SavedGame game);

  std::string prompt() const override { return "Type next, back, review, from N or stop: "; }
  void answer(const std::string& typed) override;
  const model::Record* record() const override { return &shown_; }

 private:
  const play::Activity& activity() const override { return replay_; }
  std::unique_ptr<Talk> perform(play::Request request, std::string_view argument) override;
  void show(int count);

  play::Replay replay_;
  model::Record shown_;
};

}  // namespace connect4::ui
