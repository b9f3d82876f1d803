// The one flow of a game, whoever the opponent and whichever the face. It takes commands and the
// time, and gives news, the commands on offer, and what to wait for. It never blocks.
#pragma once

#include <deque>
#include <memory>

#include "play/adviser.hpp"
#include "play/opponent.hpp"
#include "play/profile.hpp"

namespace connect4::play {

class Table {
 public:
  using Seating = std::function<std::unique_ptr<Opponent>(Match&)>;

  /// Throws whatever `seat_opponent` throws. `now` is read whenever the time is needed.
  Table(Profile& profile, Workers& workers, const Instant& now, const store::SavedGame& game,
        const Seating& seat_opponent);
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  const Match& match() const { return match_; }
  const Opponent& opponent() const { return *opponent_; }
  Opponent& opponent() { return *opponent_; }
  /// Whether a move made at this keyboard would be played.
  bool is_own_turn() const { return offers(Verb::Move); }
  bool must_answer() const { return offers(Verb::Agree); }
  /// Whether both people are at this keyboard, where each plays with their handicap.
  bool takes_handicaps() const;
  /// Whoever has just lost once more, in a lopsided head-to-head with no handicap.
  std::optional<Seat> outmatched() const;
  /// Whether the player is being asked if a set-up should be filled at random. Verb::Agree does it.
  bool asks_to_fill() const;
  /// The place of the variant's lesson, at the start of the player's first game of it.
  std::optional<std::size_t> lesson_to_offer() const;
  bool is_paused() const { return paused_; }
  /// Whether something that was asked for is still being worked out.
  bool is_busy() const;

  std::optional<Objection> objection(Verb verb) const;
  bool offers(Verb verb) const { return !objection(verb); }
  /// Says whether the command was taken. What comes of it, or why not, is in the news.
  bool obey(const Command& command);
  void point_at(int column) { opponent_->point_at(column); }
  /// Does nothing where the name is not for this keyboard to give. A result keeps its names.
  void rename(Seat seat, const std::string& name);
  /// Until then the last move is still being shown: no clock runs, and no bot replies.
  void hold(Instant until);
  /// A game that is hidden behind another screen waits, if the opponent can.
  void set_hidden(bool hidden);
  /// Gives up whatever is being worked out.
  void interrupt();
  /// Stops the clock, and gives the game as it is left.
  const store::SavedGame& leave();

  void update();
  std::optional<Instant> deadline() const;
  std::vector<News> take_news() { return match_.take_news(); }

  /// What is known so far, or null while the analysis is off.
  const Analysis* analysis() const { return analysing_ ? &adviser_.analysis() : nullptr; }
  const std::optional<GameReport>& report() const { return report_; }

 private:
  bool is_waiting() const { return opponent_->can_wait() && (paused_ || hidden_); }
  std::optional<Objection> coach_objection(Verb verb) const;
  void perform(const Command& command);
  void begin(model::Record record);
  /// The game, which has not begun, with the handicaps that its people have now.
  model::Record with_present_handicaps(const model::Record& record) const;
  void follow_handicaps();
  void advance(bool held);
  void start_over();
  void follow_coach();
  void follow_clock();

  Profile& profile_;
  Match match_;
  std::unique_ptr<Opponent> opponent_;
  std::deque<Command> queued_;  ///< Typed while the last command is being confirmed.
  std::array<std::optional<std::string>, 2> next_names_;
  std::array<model::Handicap, 2> handicaps_;  ///< By seat, as they were when the game began.
  int version_ = 0;
  Instant held_until_;
  bool paused_ = false;
  bool hidden_ = false;
  bool fills_by_hand_ = false;
  std::optional<std::size_t> new_lesson_;
  Duration last_seen_left_{};

  Adviser adviser_;
  bool wants_hint_ = false;
  bool wants_analysis_ = false;
  bool analysing_ = false;

  std::optional<GameReport> report_;
  bool judging_ = false;
  Task<GameReport> judge_;
};

}  // namespace connect4::play
