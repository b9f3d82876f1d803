// The one flow of a chapter of exercises, for puzzles, lessons and review alike. It never blocks.
#pragma once

#include "play/adviser.hpp"
#include "play/demonstration.hpp"
#include "play/drill.hpp"
#include "play/session.hpp"

namespace connect4::play {

class Training {
 public:
  struct Played {};  ///< The learner's move or the defence is on the board.
  struct Wrong {
    Assessment assessment;
    Reason refutation;
  };
  using Step = std::variant<Played, Wrong, Advice>;

  /// Opens on the first exercise not yet solved, or on the example if that is the first of all.
  /// The chapter must have one at least.
  Training(Session& session, model::Chapter chapter);
  /// The search for a better move than the game's move of this number, from 1.
  Training(Session& session, const model::Record& record, int number, const Analysis& analysis,
           model::Ratings ratings);

  const model::Chapter& chapter() const { return chapter_; }
  std::size_t number() const { return number_; }
  const Drill& drill() const { return drill_; }
  /// Whether a move, a hint or the defence waits for the analysis.
  bool is_busy() const;
  bool takes_move() const { return drill_.learner_to_move() && !pending_ && !example_; }

  /// The lesson's example, as far as it has been played; empty once the exercises have begun.
  const std::optional<model::Record>& example() const { return example_; }
  void begin_example();
  /// Plays the example's next move. After its last, it says false.
  bool continue_example();

  void begin(std::size_t number);
  /// Says whether there was another exercise.
  bool begin_next();
  /// Throws IllegalMove.
  void attempt(Move move);
  void ask_for_hint();
  /// The refutation of the move just refused, or else the best line, which counts as a hint.
  LineRequest show_me();
  /// Whether a refusal or a hint has given show_me() something to follow up.
  bool has_advised() const { return refused_ || drill_.is_hinted(); }
  void interrupt();
  /// What has come of it, once the analysis allows. While `held`, the defence waits.
  std::optional<Step> update(bool held = false);

 private:
  void position_changed();

  Session& session_;
  model::Chapter chapter_;
  std::size_t number_;
  Drill drill_;
  std::optional<model::Record> example_;
  std::optional<Move> pending_;
  std::optional<Move> refused_;
  bool wants_hint_ = false;
  Adviser adviser_;
};

/// A course of puzzles or lessons, with the chapter of the player's own mistakes found on demand.
class Syllabus {
 public:
  enum class Search : std::uint8_t { NotBegun, Running, Done };

  Syllabus(Session& session, model::Course course)
      : session_(session), course_(std::move(course)), task_(session.workers) {}

  const model::Course& course() const { return course_; }
  std::size_t first_open() const { return course_.first_open(session_.profile.progress.solved()); }
  Search search() const { return search_; }
  void look_for_mistakes();
  void update();

 private:
  Session& session_;
  model::Course course_;
  Search search_ = Search::NotBegun;
  Task<std::vector<model::Exercise>> task_;
};

}  // namespace connect4::play
