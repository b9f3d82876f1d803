// The one flow of a review. It opens on the turning point, or for the winner on their best moment,
// and keeps each better move to itself until it has been found or asked for. It never blocks.
#pragma once

#include <map>
#include <set>

#include "model/training/habits.hpp"
#include "play/training.hpp"

namespace connect4::play {

/// The moves that a review picks out, by their number.
struct Moments {
  std::optional<int> turning;
  // The winner's, unless the review is for the loser alone.
  std::optional<int> best;
  std::optional<int> let_go;
  std::optional<int> opening;
  std::optional<int> lesson;  ///< The error whose habit is to be practised.
};

/// Moves are given by their number, from 1.
class Reviewer {
 public:
  Reviewer(Session& session, model::Record played);

  const model::Record& record() const { return cursor_.whole(); }
  const model::Cursor& cursor() const { return cursor_; }
  /// The game as far as it is shown, or that of the search for a better move.
  const model::Record& on_board() const {
    return search_ ? search_->drill().record() : cursor_.record();
  }
  int moves_done() const { return progress_.moves_done; }
  /// Null until every move is done.
  const model::Appraisal* appraisal() const { return progress_.appraisal.get(); }
  const Review* review() const { return appraisal() != nullptr ? &appraisal()->review() : nullptr; }
  const Moments& moments() const { return progress_.moments; }
  bool shows_exact() const { return shows_exact_; }
  Verdict grade(int number) const { return appraisal()->grade(number - 1); }
  /// How many of the moves are on the board.
  int shown() const { return cursor_.shown(); }
  /// The verdict on the last move shown; null at the start, and until the review is done.
  const ReviewedMove* reviewed() const;
  bool is_error() const { return reviewed() != nullptr && model::is_error(grade(shown())); }
  bool hides_better_move() const { return is_error() && !revealed_.contains(shown()); }
  /// Of an error or a moment; null for any other move, and until it is known.
  const model::Comment* comment(int number) const;
  /// What kind of error the move was; empty if it was none.
  std::optional<model::Habit> habit(int number) const;
  bool has_every_reason() const { return progress_.is_complete; }
  /// The line that shows it, or what comes of any other move. There must be a move on show.
  LineRequest show_me();
  /// The search for a better move than the last one shown; null if there is none.
  Training* search() { return search_ ? &*search_ : nullptr; }
  const Training* search() const { return search_ ? &*search_ : nullptr; }
  bool is_searching() const { return search_ && !search_->drill().is_solved(); }
  /// After the move on show, going round; empty if nobody has made a mistake.
  std::optional<int> next_error() const;
  /// A new game from the position on the board.
  model::Record branch() const;

  void show(int count);
  void start_search();
  void reveal();
  void toggle_exact() { shows_exact_ = !shows_exact_; }
  /// Says whether the review has just been finished.
  bool update();

 private:
  struct Progress {
    int moves_done = 0;
    std::shared_ptr<const model::Appraisal> appraisal;
    Moments moments;
    std::map<int, model::Comment> comments;
    bool is_complete = false;
  };

  static void work(const model::Record& record, Rating rating, const std::stop_token& stop,
                   const Task<Progress>::Publish& publish);

  Session& session_;
  model::Cursor cursor_;
  Progress progress_;
  bool shows_exact_ = false;
  std::set<int> revealed_;
  std::optional<Training> search_;
  Task<Progress> task_;
};

}  // namespace connect4::play
