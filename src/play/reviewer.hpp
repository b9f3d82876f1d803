// The one flow of a review. It opens on the move that decided the game, and keeps each better move
// to itself until it has been found or asked for. It never blocks.
#pragma once

#include <map>
#include <set>

#include "play/training.hpp"

namespace connect4::play {

class Reviewer : public Activity {
 public:
  Reviewer(Session& session, model::Record record);

  static std::span<const ActionRow> all_actions();
  std::span<const ActionRow> actions() const override { return all_actions(); }
  std::optional<std::string_view> objection(Request request) const override;

  const model::Record& record() const { return record_; }
  int moves_done() const { return progress_.moves_done; }
  /// Empty until every move is done.
  const std::optional<Review>& review() const { return progress_.review; }
  /// How many of the moves are on the board.
  int shown() const { return shown_; }
  /// The verdict on the last move shown; null at the start, and until the review is done.
  const ReviewedMove* reviewed() const;
  bool is_error() const { return reviewed() != nullptr && reviewed()->verdict >= Verdict::Mistake; }
  bool is_deciding() const { return review() && deciding_move(*review()) == shown_ - 1; }
  bool hides_better_move() const { return is_error() && !revealed_.contains(shown_); }
  /// Why the move of this number was a mistake; null for any other move, and until it is known.
  const Reason* fault(int number) const;
  /// The same of the last move shown, unless that would give a hidden better move away.
  const Reason* reason() const;
  /// What the mistake on show overlooked, if that can be practised.
  Idea idea() const;
  bool has_every_reason() const { return progress_.is_complete; }
  /// The line that shows it, or what comes of any other move. There must be a move on show.
  LineRequest show_me();
  /// The search for a better move than the last one shown; null if there is none.
  Training* search() { return search_ ? &*search_ : nullptr; }
  const Training* search() const { return search_ ? &*search_ : nullptr; }
  bool is_searching() const { return search_ && !search_->drill().is_solved(); }
  Position position() const;
  /// A new game from the position on the board.
  model::Record branch() const;

  void show(int count);
  void show_next_error();
  void start_search();
  void reveal();
  /// Says whether the review has just been finished.
  bool update();

 private:
  struct Progress {
    int moves_done = 0;
    std::optional<Review> review;
    // By the number of the move.
    std::map<int, Reason> faults;
    std::map<int, Reason> refutations;  ///< Those that may be told while the better move is hidden.
    bool is_complete = false;
  };

  static void work(const Game& game, const std::stop_token& stop,
                   const Task<Progress>::Publish& publish);

  Session& session_;
  model::Record record_;
  Progress progress_;
  int shown_;
  std::set<int> revealed_;
  std::optional<Training> search_;
  Task<Progress> task_;
};

}  // namespace connect4::play
