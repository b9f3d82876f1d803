#include <algorithm>
#include <array>

#include "connect4/notation.hpp"
#include "connect4/solver.hpp"
#include "model/training/courses.hpp"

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

constexpr int longest_puzzle = 8;
constexpr int games_searched = 20;
/// Nobody finds the one right move of an opening by thinking.
constexpr int opening_length = 8;

Exercise puzzle_exercise(const Puzzle& puzzle) {
  const std::string moves(puzzle.moves);
  return {.id = moves,
          .moves = moves,
          .limit = puzzle.win_in,
          .task = "Win in " + std::to_string(puzzle.win_in) + ".",
          .needs_no_hint = true,
          .idea = puzzle.idea};
}

std::string grade_description(int win_in) {
  const char* grade = win_in <= 2   ? "Beginner"
                      : win_in <= 4 ? "Easy"
                      : win_in <= 6 ? "Hard"
                                    : "Expert";
  return grade + std::string(". Only one first move wins.");
}

Exercise mistake_exercise(const Game& before, int score) {
  const std::string moves = to_string(before);
  const int win_in = (moves_to_end(before.position(), score) + 1) / 2;
  if (score > 0 && win_in <= longest_puzzle) return puzzle_exercise({moves, win_in});
  return {moves,
          moves,
          Goal::Keep,
          0,
          score > 0 ? "Find a move that wins." : "Find a move that holds the draw.",
          "",
          true};
}

void add_mistakes(std::vector<Exercise>& found, const Summary& summary, Solver& solver,
                  const std::stop_token& stop) {
  // The sign of the score after each move, for whoever made it. Nobody loses by their own drop.
  int after = summary.outcome == Outcome::Draw ? 0 : 1;
  const Lineup& lineup = summary.lineup;
  const int first = std::max(opening_length, lineup.given);
  for (Game game = parse_game(summary.moves); game.length() > first && game.undo();) {
    const std::optional<int> score = solver.score(game.position(), {stop});
    if (!score) return;
    const int before = std::clamp(*score, -1, 1);
    const Seat mover = lineup.seat_of(game.position().to_move());
    if (lineup.own_seat().value_or(mover) == mover && after < before &&
        std::ranges::count(found, to_string(game), &Exercise::id) == 0) {
      found.push_back(mistake_exercise(game, *score));
    }
    after = -before;
  }
}

}  // namespace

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
      {"From your games", "Put right the mistakes of your latest games.", {}, true});
  return course;
}

Chapter puzzles_on(Idea idea) {
  Chapter chapter{"Puzzles", "Puzzles on the same theme, the easiest first."};
  for (const Puzzle& puzzle : puzzle_set) {
    if (puzzle.idea == idea) chapter.exercises.push_back(puzzle_exercise(puzzle));
  }
  return chapter;
}

std::vector<Exercise> own_mistakes(const std::vector<Summary>& games, const std::stop_token& stop) {
  std::vector<Exercise> found;
  Solver solver({}, {.table_megabytes = 32});
  int searched = 0;
  for (const Summary& game : games) {
    if (!game.is_over() || game.rules != Rules()) continue;
    if (!parse_game(game.moves).position().is_over()) continue;  // It was given up.
    add_mistakes(found, game, solver, stop);
    if (++searched == games_searched) break;
  }
  return found;
}

}  // namespace connect4::model
