// The puzzles and the lessons, in chapters.
#pragma once

#include <set>
#include <vector>

#include "connect4/bot.hpp"
#include "connect4/coach.hpp"
#include "model/record.hpp"
#include "model/training/appraisal.hpp"

namespace connect4::model {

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

Course lessons();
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
Exercise win_puzzle(const std::string& moves, int win_in);
/// The player to move can lose within so many moves, and need not.
Exercise defence_puzzle(const std::string& moves, int lose_in);
/// The puzzles that are won by an idea, if any are.
Chapter puzzles_on(Idea idea);
/// The lesson that teaches an idea, then a chapter that drills it. Empty for Idea::None.
Course practice_on(Idea idea);

}  // namespace connect4::model
