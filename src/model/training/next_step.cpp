#include "model/training/next_step.hpp"

#include <algorithm>

#include "connect4/notation.hpp"

namespace connect4::model {
namespace {

constexpr std::size_t puzzles_at_a_time = 10;

bool has_threat_at(int gap, const Position& position, Player player) {
  return std::ranges::any_of(threats(position, player), [&](Cell cell) {
    return cell.row == position.height(cell.column) + gap;
  });
}

bool loses_at_once(const Position& position, Move move) {
  const Position after = position.after(move);
  return has_threat_at(0, after, after.to_move());
}

bool allows_two_threats(const Position& position, Move move) {
  const Position after = position.after(move);
  return std::ranges::any_of(after.legal_moves(), [&](Move reply) {
    const Position next = after.after(reply);
    return !next.is_over() && !has_threat_at(0, next, next.to_move()) &&
           std::ranges::all_of(next.legal_moves(),
                               [&](Move last) { return loses_at_once(next, last); });
  });
}

/// Whether the player to move could fall into the habit here, and need not.
bool tempts(const Position& position, Habit habit) {
  const Player mover = position.to_move();
  const bool must_block = has_threat_at(0, position, opponent(mover));
  if (has_threat_at(0, position, mover) || must_block != (habit == Habit::MissedBlock))
    return false;
  const std::vector<Move> moves = position.legal_moves();
  const auto safe = std::ranges::count_if(moves, [&](Move move) {
    return !loses_at_once(position, move) &&
           (habit != Habit::TwoThreats || !allows_two_threats(position, move));
  });
  // Few enough must be safe that a guess is likely to fail.
  const auto unsafe = std::ssize(moves) - safe;
  return safe > 0 && unsafe >= (habit == Habit::BuiltSlot ? 2 : 4);
}

/// They are found in the games that lead to the puzzles: the stronger the player, the fuller the
/// board.
std::vector<Exercise> defences(Habit habit, Rating rating, const Solved& solved) {
  const std::size_t least_discs = std::clamp((rating.value - 400) / 70, 5, 20);
  std::vector<Exercise> found;
  for (const Exercise& source : all_puzzles()) {
    Position position;
    for (std::size_t at = 0; at < source.moves.size(); ++at) {
      if (at >= least_discs && tempts(position, habit)) {
        const Exercise puzzle =
            defence_puzzle(source.moves.substr(0, at), habit == Habit::TwoThreats ? 2 : 1);
        if (!solved.contains(puzzle.id)) found.push_back(puzzle);
        break;
      }
      position = position.after(*parse_move(source.moves.substr(at, 1)));
    }
    if (found.size() == puzzles_at_a_time) break;
  }
  return found;
}

bool is_won_by(const Exercise& puzzle, std::optional<Habit> habit) {
  switch (habit.value_or(Habit::Outplayed)) {
    case Habit::ForcingRun: return puzzle.idea == Idea::ForcingMoves;
    case Habit::WastedThreat:
    case Habit::OddAndEven: return puzzle.idea == Idea::OutOfMoves || puzzle.idea == Idea::Undercut;
    default: return true;
  }
}

/// From the depth that suits the rating, and deeper once those are solved.
std::vector<Exercise> attacks(std::optional<Habit> habit, Rating rating, const Solved& solved) {
  const int depth = std::max(rating.value / 450, habit == Habit::MissedWin ? 1 : 2);
  std::vector<Exercise> found;
  for (const Exercise& puzzle : all_puzzles()) {
    if (puzzle.limit >= depth && is_won_by(puzzle, habit) && !solved.contains(puzzle.id))
      found.push_back(puzzle);
    if (found.size() == puzzles_at_a_time) break;
  }
  return found;
}

}  // namespace

std::optional<Chapter> lesson_for(std::optional<Habit> habit, const Solved& solved) {
  // These take practice, and have no idea to be taught.
  if (habit == Habit::Outplayed || habit == Habit::MissedWin || habit == Habit::MissedBlock)
    return std::nullopt;
  const Course course = habit ? practice_on(facts_of(*habit).idea) : lessons();
  const Chapter& lesson = course.chapters[habit ? 0 : course.first_open(solved)];
  return lesson.first_open(solved) ? std::optional(lesson) : std::nullopt;
}

Chapter next_step(std::optional<Habit> habit, Rating rating, const Solved& solved) {
  if (std::optional<Chapter> lesson = lesson_for(habit, solved)) return std::move(*lesson);
  const bool defends =
      habit == Habit::MissedBlock || habit == Habit::BuiltSlot || habit == Habit::TwoThreats;
  const auto find = [&](const Solved& passed) {
    return defends ? defences(*habit, rating, passed) : attacks(habit, rating, passed);
  };
  // After its lesson, the centre is practised by winning with what it gives.
  const Habit named = habit == Habit::Centre ? Habit::Outplayed : habit.value_or(Habit::Outplayed);
  Chapter chapter{"Puzzles on " + std::string(facts_of(named).skill),
                  std::string(facts_of(named).advice), find(solved)};
  if (chapter.exercises.empty()) chapter.exercises = find({});
  for (Exercise& exercise : chapter.exercises) exercise.moral = chapter.description;
  return chapter;
}

}  // namespace connect4::model
