// The puzzles and the lessons, in chapters.
#pragma once

#include <stop_token>
#include <vector>

#include "store/game_store.hpp"
#include "store/progress.hpp"
#include "ui/coach/drill.hpp"

namespace connect4::ui {

struct Chapter {
  std::string title;
  std::string description;
  std::vector<Exercise> exercises;
  /// Its exercises are not there until own_mistakes() has looked for them.
  bool from_own_games = false;

  int count_solved(store::Progress& progress) const;
  /// The first one not yet solved, if any.
  std::optional<std::size_t> first_open(store::Progress& progress) const;
};

struct Course {
  std::string title;
  std::vector<Chapter> chapters;

  /// The first chapter with something left to solve, or else the first.
  std::size_t first_open(store::Progress& progress) const;
};

enum class Subject : std::uint8_t { Puzzles, Lessons };

Course lessons();
/// The day, in UTC, picks the puzzle of the day.
Course puzzles(store::Timestamp today);
inline Course course_on(Subject subject, store::Timestamp today) {
  return subject == Subject::Puzzles ? puzzles(today) : lessons();
}

/// The positions in which a person threw away a win or a draw, in the latest finished games on
/// the standard board. It takes a few seconds.
std::vector<Exercise> own_mistakes(const std::vector<store::Summary>& games,
                                   const std::stop_token& stop);

}  // namespace connect4::ui
