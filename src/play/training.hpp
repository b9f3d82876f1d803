// The one flow of a chapter of exercises, for puzzles, lessons and review alike. It never blocks.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <variant>

#include "connect4/coach.hpp"
#include "connect4/notation.hpp"
#include "model/record.hpp"
#include "model/study.hpp"
#include "model/training/perfect.hpp"
#include "model/training/training.hpp"
#include "play/adviser.hpp"
#include "play/session.hpp"

namespace connect4::play {

// "Show me": a line of best play, to step through on the board.

/// Which line is to be shown, from the position of a game that is not over.
struct LineRequest {
  model::Record record;
  std::optional<Move> move;  ///< Its first move; with none, the hint.
  bool may_tell = false;     ///< Whether a mistake may be shown by the better move that it missed.
};

/// The question about the game's move of this number, from 1.
LineRequest question_about(const model::Record& record, int number, bool may_tell);

/// The line, with its reason. Empty if a stop was requested.
std::optional<Reason> answer_to(const LineRequest& question, Rating own,
                                const std::stop_token& stop);

// A position with something to find in it: a puzzle, a step of a lesson, or a mistake to put right.

/// Each call takes the finished analysis of the drill's present position.
class Drill {
 public:
  /// Without a lineup, the learner has seat one.
  explicit Drill(model::Exercise exercise, const std::optional<model::Lineup>& lineup = {});

  const model::Exercise& exercise() const { return exercise_; }
  const model::Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  int moves_left() const { return moves_left_; }
  bool is_solved() const { return solved_; }
  bool earns_credit() const { return solved_ && !(hinted_ && exercise_.needs_no_hint); }
  bool learner_to_move() const { return !solved_ && game().position().to_move() == learner_; }

  bool accepts(Move move, const Analysis& analysis) const;
  /// Plays a move that it accepts.
  void play(Move move);
  /// The longest defence, and of those a block, as a person would play.
  void defend(const Analysis& analysis) {
    record_.game.play(hint_for(game().position(), analysis).best.move);
  }
  bool is_hinted() const { return hinted_; }
  void note_hint() { hinted_ = true; }

 private:
  model::Exercise exercise_;
  model::Record record_;
  Player learner_;
  int moves_left_;
  bool solved_ = false;
  bool hinted_ = false;
};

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
  bool has_refused() const { return refused_.has_value(); }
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

// The one flow of a review. It opens on the turning point, or for the winner on their best moment,
// and keeps each better move to itself until it has been found or asked for. It never blocks.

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
  const ReviewedMove& move(int number) const { return (*review())[number - 1]; }
  Seat mover(int number) const { return record().lineup.seat_of(move(number).player); }
  /// Whether the move was made at this keyboard.
  bool is_own(int number) const { return record().lineup.own_seat() != other(mover(number)); }
  const Moments& moments() const { return progress_.moments; }
  bool shows_exact() const { return shows_exact_; }
  Verdict grade(int number) const { return appraisal()->grade(number - 1); }
  /// How many of the moves are on the board.
  int shown() const { return cursor_.shown(); }
  bool is_error() const { return review() && shown() > 0 && model::is_error(grade(shown())); }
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

// The one flow of the study board: both sides are played here, with the coach looking on, and every
// change is saved. It never blocks.

/// The study last worked on, or else an empty board under the chosen rules.
model::SavedStudy latest_study(Profile& profile);
/// A study of a game, which stands after `count` of its moves.
model::SavedStudy study_of(const model::Record& record, int count);
/// A study of a game or a board that someone has brought.
model::SavedStudy study_of(const Reading& reading);

class StudyBoard {
 public:
  StudyBoard(Session& session, model::SavedStudy study);
  StudyBoard(const StudyBoard&) = delete;
  StudyBoard& operator=(const StudyBoard&) = delete;
  ~StudyBoard() { put_away(); }

  const model::Study& study() const { return saved_.study; }
  const std::string& id() const { return saved_.id; }
  /// The study's game between two people, for the faces to show.
  const model::Record& record() const { return record_; }
  Position position() const { return record_.game.position(); }

  /// Takes up another study. One that was set up or brought here is kept from the start.
  void open(model::SavedStudy study);
  void open_and_keep(model::SavedStudy study);
  /// Throws Error if the move is illegal, or the study has no room for another line.
  void play(Move move);
  /// Finishes Pop 10's set-up at random.
  void fill();
  /// Throws Error at the start.
  void step_back();
  void go_to(int length);
  void follow(std::size_t line);
  void remove_line();
  void make_main();
  /// Deletes a saved study. If it is this one, an empty board takes its place.
  void discard(const std::string& study_id);
  /// Whether a study or a line has been deleted, and nothing else done since.
  bool can_restore() const { return !deleted_.empty(); }
  /// Brings back the last of those, and gives the study.
  model::Study restore();
  /// Sits down against the bot, as the side to move.
  void play_on();

  /// What is known so far, or null while the analysis is off.
  const Analysis* analysis() const { return analysing_ ? &adviser_.analysis() : nullptr; }
  void toggle_analysis() { analysing_ = !analysing_; }
  void ask_for_hint() { wants_hint_ = true; }
  bool has_hinted() const { return has_hinted_; }
  void interrupt();
  bool is_busy() const;
  /// The hint that was asked for, once it is ready.
  std::optional<Advice> update();

 private:
  /// A study as it was before it, or one of its lines, was deleted.
  struct Deleted {
    model::SavedStudy study;
    bool was_open = false;
  };

  void moved();
  void save();
  void put_away();

  Session& session_;
  model::SavedStudy saved_;
  std::vector<Deleted> deleted_;
  model::Record record_;
  Adviser adviser_;
  bool analysing_ = true;
  bool wants_hint_ = false;
  bool has_hinted_ = false;  ///< In this position.
  bool has_moved_ = false;   ///< Since it was last saved.
};

// The one flow of Beat Perfect: a run against the best defence, in which a move that no longer wins
// is never played. It never blocks.

model::Road road_of(Profile& profile);

class Sparring {
 public:
  /// The player's move or the reply, which is then on the board.
  using Step = std::variant<Move, model::Slip, model::Plan>;

  Sparring(Session& session, model::Run run);

  const model::Run& run() const { return run_; }
  const model::Record& record() const { return record_; }
  const Game& game() const { return record_.game; }
  bool is_over() const;
  bool is_busy() const { return is_busy_; }
  bool takes_move() const { return !is_busy_ && !is_over(); }
  int slips() const { return slips_; }
  /// The positions in which there was one.
  int hints() const { return hints_; }
  bool is_clean() const { return slips_ == 0 && hints_ == 0; }
  /// Whether the run has ended in the player's first clean win from the empty board.
  bool is_first_triumph() const { return is_first_triumph_; }
  /// The move just taken back, until the next move or hint.
  const std::optional<model::Slip>& slip() const { return slip_; }
  /// Whether the latest hint may tell the column, and not only the idea.
  bool tells_column() const { return hints_here_ > 1; }

  void begin(model::Run run);
  /// The same run, with the same choices among the replies.
  void restart();
  /// What follows this run; empty after the last slip that was due.
  std::optional<model::Run> next_run();
  /// Throws IllegalMove.
  void attempt(Move move);
  void ask_for_hint();
  /// What has come of it, once the search allows. While `held`, the reply waits.
  std::optional<Step> update(bool held = false);

 private:
  /// The search is given the game as it stands.
  void start(std::function<Step(const Game&, const std::stop_token&)> search);
  void play_own(Move move);
  void start_reply();
  void keep(const std::optional<model::Note>& note);

  Session& session_;
  model::Run run_;
  std::uint64_t seed_ = 0;
  model::Record record_;
  int slips_ = 0;
  int hints_ = 0;
  int hints_here_ = 0;
  bool is_aided_here_ = false;
  bool is_busy_ = false;
  bool is_first_triumph_ = false;
  std::optional<model::Slip> slip_;
  model::Trainer trainer_;
  Task<Step> task_;
};

}  // namespace connect4::play
