// The ways in which a player loses, counted from the turning points of their recent games.
#pragma once

#include <map>

#include "model/training/appraisal.hpp"
#include "model/training/courses.hpp"

namespace connect4::model {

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
};

/// By a game's id, to spare reviewing it again.
using Findings = std::map<std::string, std::optional<Finding>>;

/// `games` is History's list, newest first. Each loss that is not among the findings takes a
/// review, and is added to them.
Habits habits_in(const std::vector<Summary>& games, Findings& findings,
                 const std::stop_token& stop);
/// The turning points of the latest games that someone at this keyboard lost, as puzzles.
std::vector<Exercise> own_mistakes(const std::vector<Summary>& games, const std::stop_token& stop);

}  // namespace connect4::model
