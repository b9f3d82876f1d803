#include "model/training/training.hpp"

#include <algorithm>
#include <array>

namespace connect4::model {
namespace {

struct Puzzle {
  std::string_view moves;
  int win_in;
  Idea idea = Idea::None;
};

constexpr auto puzzle_set = std::to_array<Puzzle>({
#include "model/training/puzzles.inc"
});

/// Here `win_in` is the other side's, after the wrong move that holds out longest.
constexpr auto defence_set = std::to_array<Puzzle>({
#include "model/training/defences.inc"
});

Chapter only_moves() {
  Chapter chapter{"Only one move holds", "Defence. Every other move loses, soon or later."};
  for (const Puzzle& puzzle : defence_set) {
    chapter.exercises.push_back(
        {.id = "hold-" + std::string(puzzle.moves),
         .moves = std::string(puzzle.moves),
         .goal = Goal::Keep,
         .task = "Only one move does not lose. Find it.",
         .moral = "After any other, they win in " + std::to_string(puzzle.win_in) + " or sooner.",
         .needs_no_hint = true});
  }
  return chapter;
}

Exercise puzzle_exercise(const Puzzle& puzzle) {
  return win_puzzle(std::string(puzzle.moves), puzzle.win_in, puzzle.idea);
}

std::string grade_description(int win_in) {
  const char* grade = win_in <= 2   ? "Beginner"
                      : win_in <= 4 ? "Easy"
                      : win_in <= 6 ? "Hard"
                                    : "Expert";
  return grade + std::string(". Only one first move wins.");
}

}  // namespace

int Chapter::count_solved(const Solved& solved) const {
  return static_cast<int>(std::ranges::count_if(
      exercises, [&](const Exercise& exercise) { return solved.contains(exercise.id); }));
}

std::optional<std::size_t> Chapter::first_open(const Solved& solved) const {
  for (std::size_t at = 0; at < exercises.size(); ++at) {
    if (!solved.contains(exercises[at].id)) return at;
  }
  return std::nullopt;
}

std::size_t Course::first_open(const Solved& solved) const {
  for (std::size_t at = 0; at < chapters.size(); ++at) {
    if (chapters[at].first_open(solved)) return at;
  }
  return 0;
}

std::string mirrored(std::string_view moves) {
  std::string image;
  for (const char column : moves) image += static_cast<char>('1' + '7' - column);
  return image;
}

std::string board_key(std::string_view moves) {
  const auto picture = [](std::string_view columns) {
    std::array<std::string, 7> stacks;
    for (std::size_t at = 0; at < columns.size(); ++at)
      stacks.at(columns[at] - '1') += "xo"[at % 2];
    std::string all;
    for (const std::string& stack : stacks) all += stack + '/';
    return all;
  };
  return std::min(picture(moves), picture(mirrored(moves)));
}

Course puzzles(Timestamp today) {
  Course course{"Puzzles"};
  int grade = 0;
  // The wins in one are only for practice.
  const std::span<const Puzzle> graded(std::ranges::find(puzzle_set, 2, &Puzzle::win_in),
                                       puzzle_set.end());
  for (const Puzzle& puzzle : graded) {
    if (std::exchange(grade, puzzle.win_in) != puzzle.win_in) {
      course.chapters.push_back({"Win in " + std::to_string(grade), grade_description(grade)});
    }
    course.chapters.back().exercises.push_back(puzzle_exercise(puzzle));
  }
  // A prime step visits every puzzle before any comes again, and changes grade from day to day.
  const auto day = static_cast<std::size_t>(
      std::chrono::floor<std::chrono::days>(today).time_since_epoch().count());
  const Puzzle& daily = graded[day * 239 % graded.size()];
  course.chapters.push_back(
      {"Puzzle of the day", "The same for everyone, and new each day.", {puzzle_exercise(daily)}});
  course.chapters.push_back(
      {"From your games", "The slips that lost your latest games.", {}, true});
  course.chapters.push_back(only_moves());
  return course;
}

Chapter puzzles_on(Idea idea) {
  Chapter chapter{"Puzzles", "Puzzles on the same theme, the easiest first."};
  for (const Puzzle& puzzle : puzzle_set) {
    if (puzzle.idea == idea && !is_in_a_lesson(puzzle.moves))
      chapter.exercises.push_back(puzzle_exercise(puzzle));
  }
  return chapter;
}

std::vector<Exercise> all_puzzles() {
  std::vector<Exercise> all;
  all.reserve(puzzle_set.size());
  for (const Puzzle& puzzle : puzzle_set) all.push_back(puzzle_exercise(puzzle));
  return all;
}

Exercise win_puzzle(const std::string& moves, int win_in, Idea idea) {
  return {.id = moves,
          .moves = moves,
          .limit = win_in,
          .task = "Win in " + std::to_string(win_in) + ".",
          .needs_no_hint = true,
          .idea = idea};
}

Exercise defence_puzzle(const std::string& moves, int lose_in) {
  return {.id = "defend-" + moves,
          .moves = moves,
          .goal = Goal::Survive,
          .limit = lose_in,
          .task = lose_in == 1 ? "Do not let them win next turn."
                               : "Do not let them force a win in " + std::to_string(lose_in) + ".",
          .needs_no_hint = true};
}

}  // namespace connect4::model
