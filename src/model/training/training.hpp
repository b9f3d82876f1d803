// What there is to learn: grades, habits, and the courses of puzzles and lessons.
#pragma once

#include <array>
#include <map>
#include <set>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/chances.hpp"
#include "connect4/coach.hpp"
#include "model/record.hpp"

namespace connect4::model {

// The one grading: by the chance that each move threw away, for the people who played.

/// How strong the two players of a game are.
class Ratings {
 public:
  Ratings() = default;
  explicit Ratings(Rating both) : ratings_{both, both} {}
  /// The bot has its own rating. Anyone else is taken for an equal of the one at this keyboard.
  Ratings(const Lineup& lineup, Rating own);

  Rating of(Player player) const { return ratings_[static_cast<std::size_t>(player)]; }
  /// That of the one at this keyboard, for whom reasons are chosen.
  Rating reader() const { return of(reader_); }
  int chance_of(const Position& position, const Assessment& assessment) const;
  Chances chances_of(const Position& position, Move move, const Analysis& analysis) const;

 private:
  std::array<Rating, 2> ratings_;
  Player reader_ = Player::First;
};

/// Best where no move leads to more. Otherwise it follows the chance thrown away, and is stricter
/// with a slip, which could have been seen. An oversight is an error whatever it cost.
Verdict grade_of(const Position& position, Move move, const Analysis& analysis,
                 const Ratings& ratings);

constexpr bool is_error(Verdict verdict) {
  return verdict == Verdict::Mistake || verdict == Verdict::Blunder;
}

/// Whether it is proved to end so within the few moves that a person can read.
bool ends_soon(const Prospect& prospect, Standing standing);

/// Why a move was worse than another, in terms that the player can use.
struct Comment {
  Reason against;  ///< Its line begins with the move. It gives no better move away.
  Reason better;   ///< Its line begins with the better move, or with the move if there is none.
};

/// Moves are given by their place in the review, from 0.
class Appraisal {
 public:
  /// The first `given` moves were nobody's choice, and are never picked out.
  Appraisal(Game game, Review review, Ratings ratings, int given = 0);

  const Review& review() const { return review_; }
  const Ratings& ratings() const { return ratings_; }
  const Chances& chances(std::size_t at) const { return chances_.at(at); }
  /// What the move threw away, against this opponent or against an equal, whichever is more.
  int cost(std::size_t at) const { return costs_.at(at).thrown_away(); }
  /// The move that would have kept it; the move itself if there is none.
  Move better(std::size_t at) const { return costs_.at(at).better; }
  Verdict grade(std::size_t at) const { return grades_.at(at); }
  /// A percentage: each move earns 100, less three for each point of chance that it threw away.
  std::optional<int> accuracy(Player player) const;

  /// The player's move that threw away the most.
  std::optional<std::size_t> turning_point(Player player) const;
  /// The same, if it was an error.
  std::optional<std::size_t> worst_error(Player player) const;
  /// The move to learn from: a three left unblocked, if that ended the game, since a player who
  /// does not see those can use nothing deeper; or else the turning point.
  std::optional<std::size_t> lesson(Player player) const;
  /// The player's sound move that gained the most over the other choices.
  std::optional<std::size_t> best_moment(Player player) const;
  /// Empty if a stop was requested.
  std::optional<Comment> comment(std::size_t at, Coach& coach, const std::stop_token& stop) const;

 private:
  Position before(std::size_t at) const { return game_.position_after(static_cast<int>(at)); }
  int merit(std::size_t at) const;

  Game game_;
  Review review_;
  Ratings ratings_;
  std::size_t given_;
  std::vector<Chances> chances_;
  std::vector<Chances> costs_;
  std::vector<Verdict> grades_;
};

// The puzzles and the lessons, in chapters.

enum class Goal : std::uint8_t {
  Win,      ///< Play on to a win within the limit, against the longest defence.
  Keep,     ///< Play one move that keeps the best outcome there is.
  Survive,  ///< Play one move that does not lose within the limit.
  Improve,  ///< Play one move that throws little away, between players of the ratings.
};

struct Exercise {
  std::string id;  ///< As saved in the progress file.
  std::string moves;
  Goal goal = Goal::Win;
  int limit = 0;  ///< In one player's moves.
  std::string task;
  std::string moral;           ///< Said once it is solved.
  bool needs_no_hint = false;  ///< To count as solved.
  Rules rules;
  Idea idea = Idea::None;  ///< How a puzzle is won.
  Ratings ratings;
};

/// The ids of the exercises that have been solved.
using Solved = std::set<std::string>;

/// A lesson's idea played out, before anything is asked.
struct Example {
  std::string moves;  ///< Those that are on the board at first.
  std::string line;   ///< Those that are then played, the learner's side first.
  std::string words;
};

struct Chapter {
  std::string title;
  std::string description;
  std::vector<Exercise> exercises;
  /// Its exercises are not there until own_mistakes() has looked for them.
  bool from_own_games = false;
  std::optional<Example> example;

  int count_solved(const Solved& solved) const;
  /// The first one not yet solved, if any.
  std::optional<std::size_t> first_open(const Solved& solved) const;
};

struct Course {
  std::string title;
  std::vector<Chapter> chapters;

  /// The first chapter with something left to solve, or else the first.
  std::size_t first_open(const Solved& solved) const;
};

enum class Subject : std::uint8_t { Puzzles, Lessons };

/// The same for every order of these Classic moves that leads to one board, or to its mirror image.
std::string board_key(std::string_view moves);
std::string mirrored(std::string_view moves);

Course lessons();
/// Whether a Classic lesson shows this board, so that practice should not.
bool is_in_a_lesson(std::string_view moves);
/// The place among the lessons of the one that teaches a variant. Classic has none of its own.
std::optional<std::size_t> lesson_for(const Variant& variant);
/// The day, in UTC, picks the puzzle of the day.
Course puzzles(Timestamp today);
inline Course course_on(Subject subject, Timestamp today) {
  return subject == Subject::Puzzles ? puzzles(today) : lessons();
}

/// The whole set, the shallowest first.
std::vector<Exercise> all_puzzles();
/// The player to move wins in so many moves.
Exercise win_puzzle(const std::string& moves, int win_in, Idea idea = Idea::None);
/// The player to move can lose within so many moves, and need not.
Exercise defence_puzzle(const std::string& moves, int lose_in);
/// The puzzles that are won by an idea, if any are.
Chapter puzzles_on(Idea idea);
/// The lesson that teaches an idea, then a chapter that drills it. Empty for Idea::None.
Course practice_on(Idea idea);

// The ways in which a player loses, counted from the turning points of their recent games.

enum class Habit : std::uint8_t {
  MissedBlock,
  BuiltSlot,
  MissedWin,
  TwoThreats,
  ForcingRun,
  WastedThreat,
  OddAndEven,
  Centre,
  Outplayed,  ///< No one thing that a player could have seen.
};

struct HabitFacts {
  std::string_view name;   ///< For scripts: "missed-block".
  std::string_view words;  ///< "missing a block".
  std::string_view skill;  ///< What to practise: "blocking".
  std::string_view advice;
  Idea idea;  ///< Of its lesson.
};

const HabitFacts& facts_of(Habit habit);
/// Throws Error, with the names, if there is none.
Habit habit_named(std::string_view name);
/// The kind of error that a move was.
Habit habit_of(const ReviewedMove& reviewed, const Comment& comment);

/// What there is to learn from a lost game.
struct Finding {
  Habit habit;
  std::optional<Exercise> puzzle;  ///< The position again, if the slip is within a person's sight.
};

/// Whether the one who plays at this keyboard lost it. In hot-seat there is no such one.
bool is_own_loss(const Summary& game);
/// It reviews the game. Empty if nobody lost it by their moves, or if a stop was requested.
std::optional<Finding> finding_in(const Summary& game, Rating rating, const std::stop_token& stop);

enum class Trend : std::uint8_t { Unknown, Rarer, Steady, Commoner };

struct HabitCount {
  Habit habit;
  int games = 0;
  Trend trend = Trend::Unknown;  ///< In the newer half of the games, against the older.
};

struct Habits {
  int games = 0;                   ///< Looked at, whether lost or not.
  std::vector<HabitCount> counts;  ///< The commonest first.
  int left_out = 0;                ///< Losses that there was no time to review.

  std::optional<Habit> commonest() const {
    return counts.empty() ? std::nullopt : std::optional(counts.front().habit);
  }
};

/// By a game's id, to spare reviewing it again.
using Findings = std::map<std::string, std::optional<Finding>>;

/// `games` is History's list, newest first. Each loss that is not among the findings takes a
/// review, and is added to them. Off the usual board that can take minutes, so those reviews are
/// given up once `hurry` is requested, which it must be with `stop`.
Habits habits_in(const std::vector<Summary>& games, Findings& findings, const std::stop_token& stop,
                 const std::stop_token& hurry = {});
/// The turning points of the latest games that someone at this keyboard lost, as puzzles.
std::vector<Exercise> own_mistakes(const std::vector<Summary>& games, const std::stop_token& stop);

// What to do about a habit: its lesson, and then puzzles of its kind at the player's level.

/// Empty once it is done. With no habit to go by, it is the first lesson that is left.
std::optional<Chapter> lesson_for(std::optional<Habit> habit, const Solved& solved);
/// That lesson, or else puzzles that have not been solved.
Chapter next_step(std::optional<Habit> habit, Rating rating, const Solved& solved);

}  // namespace connect4::model
