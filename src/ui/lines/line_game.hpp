// The game as a conversation, for screen readers and for terminals that can only print. Lines and
// the time go in, and sentences come out.
#pragma once

#include "model/training/courses.hpp"
#include "ui/lines/talk.hpp"

namespace connect4::ui {

class LineGame {
 public:
  /// Every command of every talk.
  static std::vector<Usage> commands();

  LineGame(play::Profile& profile, LineSession::Write write, std::function<void()> wake,
           Instant now);

  LineSession& session() { return session_; }
  Talk& top() const { return *talks_.back(); }
  bool is_at_table() const { return talks_.size() == 1; }
  /// In the lobby, or at one of the club's tables.
  bool is_in_club();
  void open(std::unique_ptr<Talk> talk);
  /// All but the table's.
  void close_talks() { talks_.resize(1); }
  /// In place of the menu: starts a game, and lets Enter alone continue the unfinished one.
  void play_or_offer();
  /// Throws std::runtime_error, or has update() throw it, if the friend cannot be reached.
  void join(std::string_view code);
  void train(model::Subject subject, std::string_view number = {});
  /// Takes the number of an idea, then perhaps of a chapter. With neither, it lists the ideas.
  void practise(std::string_view numbers);
  void drill(std::unique_ptr<Talk> talk);
  void study(model::SavedStudy study);

  /// Says whatever has happened, and prompts unless it is busy.
  void update(Instant now);
  /// update() is due when one of these is readable, or at the deadline.
  std::vector<int> descriptors() const;
  std::optional<Instant> deadline() const {
    return earliest({session_.deadline(), top().deadline()});
  }

  /// While it is busy, a line should wait its turn unless it is one that interrupts.
  bool is_busy() const { return top().is_busy(); }
  static bool interrupts(std::string_view line);
  void interrupt();
  void handle(std::string_view line, Instant now);
  /// Quits, unless there is a warning to give first.
  void ask_to_quit();
  /// Saves whatever is unsaved, and says the last words.
  void quit();
  bool is_done() const { return done_; }

 private:
  void dispatch(std::string_view line);
  void follow_session();

  LineSession session_;
  std::vector<std::unique_ptr<Talk>> talks_;  ///< A stack, with the table's at the bottom.
  int sittings_ = 0;
  bool was_unsaved_ = false;
  bool was_warned_ = false;  ///< Against quitting, in answer to the last line.
  bool done_ = false;
};

}  // namespace connect4::ui
