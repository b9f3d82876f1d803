#include "model/training/training.hpp"

#include <algorithm>
#include <array>

#include "connect4/notation.hpp"
#include "model/stats.hpp"
#include "text/text.hpp"

namespace connect4::model {
namespace {

constexpr std::size_t recent_games = 30;
/// On other boards the solver takes seconds over a game, so the count stops at so many such losses.
constexpr int most_slow_losses = 4;
/// With fewer games than this, a trend is luck.
constexpr int games_for_trend = 8;

constexpr auto habit_table = std::to_array<HabitFacts>({
    {"missed-block", "missing a block", "blocking",
     "Before each move, look for three of theirs in a line.", Idea::Block},
    {"built-slot", "building a slot for the other player", "safe drops",
     "Before you drop, look at the slot above yours.", Idea::BuiltSlot},
    {"missed-win", "missing a win", "finding wins",
     "Before you defend, look for a win of your own.", Idea::Win},
    {"allowed-two-threats", "allowing two threats", "double threats",
     "Ask what their next move could threaten, and take that slot first.", Idea::TwoThreats},
    {"allowed-forcing-run", "allowing a run of threats", "forcing moves",
     "When they can make you block, ask where your block will land.", Idea::ForcingMoves},
    {"wasted-threat", "wasting your own threat", "waiting",
     "Leave the slot under your threat for them to fill.", Idea::WastedThreat},
    {"odd-and-even", "running out of safe moves", "odd and even",
     "Going first, make threats in odd rows; going second, in even ones.", Idea::OutOfMoves},
    {"gave-up-centre", "giving up the centre", "the centre",
     "When nothing is urgent, play near the middle.", Idea::Centre},
    {"outplayed", "losing ground slowly", "forced wins",
     "Build lines that cross, so that one disc serves two.", Idea::None},
});

/// A win that was there to be had, and sooner than any loss that the move allowed.
bool misses_win(const Prospect& played, const Prospect& best) {
  return ends_soon(best, Standing::Win) &&
         !(ends_soon(played, Standing::Loss) && played.moves < best.moves);
}

std::optional<Exercise> puzzle_from(const Game& game, std::size_t at,
                                    const ReviewedMove& reviewed) {
  const Prospect played = prospect_of(reviewed.move, reviewed.analysis);
  const Prospect best = reviewed.analysis.front().prospect;
  const std::string moves = to_string(game.moves().first(at));
  if (game.rules() != Rules()) return std::nullopt;
  if (misses_win(played, best)) return win_puzzle(moves, best.moves);
  if (!ends_soon(played, Standing::Loss) || !is_better(best, played)) return std::nullopt;
  return defence_puzzle(moves, played.moves);
}

Trend trend_of(int newer, int older, int games) {
  if (games < games_for_trend || newer + older < 2) return Trend::Unknown;
  // One game either way is no change.
  if (std::abs(newer - older) < 2) return Trend::Steady;
  return newer < older ? Trend::Rarer : Trend::Commoner;
}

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
        if (!solved.contains(puzzle.id) && !is_in_a_lesson(puzzle.moves)) found.push_back(puzzle);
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
    if (puzzle.limit >= depth && is_won_by(puzzle, habit) && !solved.contains(puzzle.id) &&
        !is_in_a_lesson(puzzle.moves))
      found.push_back(puzzle);
    if (found.size() == puzzles_at_a_time) break;
  }
  return found;
}

}  // namespace

const HabitFacts& facts_of(Habit habit) {
  return habit_table.at(static_cast<std::size_t>(habit));
}

Habit habit_named(std::string_view name) {
  std::vector<std::string> names;
  for (const HabitFacts& facts : habit_table) {
    if (facts.name == name) return static_cast<Habit>(names.size());
    names.emplace_back(facts.name);
  }
  throw Error(text::quote(name) + " is not a habit; they are " + text::join(names, ", "));
}

Habit habit_of(const ReviewedMove& reviewed, const Comment& comment) {
  const Prospect played = prospect_of(reviewed.move, reviewed.analysis);
  if (misses_win(played, reviewed.analysis.front().prospect)) return Habit::MissedWin;
  switch (comment.against.idea) {
    case Idea::Win:
    case Idea::Block: return Habit::MissedBlock;
    case Idea::BuiltSlot: return Habit::BuiltSlot;
    case Idea::TwoThreats:
    case Idea::StackedThreats: return Habit::TwoThreats;
    case Idea::ForcingMoves: return Habit::ForcingRun;
    case Idea::WastedThreat: return Habit::WastedThreat;
    case Idea::OutOfMoves:
    case Idea::Undercut: return Habit::OddAndEven;
    default: break;
  }
  if (ends_soon(played, Standing::Loss)) return Habit::ForcingRun;
  return comment.better.idea == Idea::Centre ? Habit::Centre : Habit::Outplayed;
}

bool is_own_loss(const Summary& game) {
  const std::optional<Seat> own = game.lineup.own_seat();
  return own && game.lineup.winning_seat(game.outcome) == other(*own);
}

std::optional<Finding> finding_in(const Summary& game, Rating rating, const std::stop_token& stop) {
  const std::optional<Player> won = winner(game.outcome);
  if (!won || game.length <= game.lineup.given || stop.stop_requested()) return std::nullopt;
  // Every habit is about lines that win, so a game of keeping discs shows none.
  if (Position(game.rules).supply(*won).kept_goal > 0) return std::nullopt;
  const Game played = parse_game(game.moves, game.rules);
  Coach coach;
  std::optional<Review> review = coach.review(played, stop);
  if (!review) return std::nullopt;
  const Appraisal appraisal(played, std::move(*review), Ratings(game.lineup, rating),
                            game.lineup.given);
  const std::optional<std::size_t> at = appraisal.lesson(opponent(*won));
  // A game that was given up, or lost on time, may have had nothing wrong with it.
  if (!at || (!played.position().is_over() && !is_error(appraisal.grade(*at)))) return std::nullopt;
  if (appraisal.cost(*at) == 0 && !is_error(appraisal.grade(*at))) return Finding{Habit::Outplayed};
  const std::optional<Comment> comment = appraisal.comment(*at, coach, stop);
  if (!comment) return std::nullopt;
  const ReviewedMove& reviewed = appraisal.review()[*at];
  const Habit habit = habit_of(reviewed, *comment);
  // Only a game that was played out shows that losing ground was what lost it.
  if (!played.position().is_over() && (habit == Habit::Centre || habit == Habit::Outplayed))
    return std::nullopt;
  return Finding{habit, puzzle_from(played, *at, reviewed)};
}

Habits habits_in(const std::vector<Summary>& games, Findings& findings, const std::stop_token& stop,
                 const std::stop_token& hurry) {
  const Stats stats(games);
  std::vector<std::optional<Habit>> recent;
  int slow_losses = 0;
  int left_out = 0;
  for (const Summary& game : games) {
    if (!game.is_over() || !game.lineup.own_seat() || game.length <= game.lineup.given) continue;
    if (is_own_loss(game) && game.rules != Rules() && is_solvable(game.rules)) ++slow_losses;
    if (recent.size() + left_out == recent_games || slow_losses > most_slow_losses) break;
    recent.emplace_back();
    if (!is_own_loss(game)) continue;
    // A game may be taken back and lost in another way.
    const std::string key = game.id + " " + game.moves;
    if (!findings.contains(key)) {
      const std::stop_token& limit = game.rules == Rules() ? stop : hurry;
      const auto finding = finding_in(game, stats.coached_rating(game.rules), limit);
      if (stop.stop_requested()) return {};
      if (limit.stop_requested()) {
        recent.pop_back();
        ++left_out;
        continue;
      }
      findings[key] = finding;
    }
    if (findings[key]) recent.back() = findings[key]->habit;
  }
  Habits habits{.games = static_cast<int>(recent.size()), .left_out = left_out};
  const auto count_in = [](std::span<const std::optional<Habit>> part, Habit habit) {
    return static_cast<int>(std::ranges::count(part, std::optional(habit)));
  };
  // In order of the latest game, which then leads among equals.
  for (const std::optional<Habit> habit : recent) {
    if (!habit || std::ranges::count(habits.counts, *habit, &HabitCount::habit) > 0) continue;
    const int newer = count_in(std::span(recent).first(recent.size() / 2), *habit);
    const int older = count_in(std::span(recent).last(recent.size() / 2), *habit);
    habits.counts.push_back(
        {*habit, count_in(recent, *habit), trend_of(newer, older, habits.games)});
  }
  std::ranges::stable_sort(habits.counts, std::greater(), &HabitCount::games);
  return habits;
}

std::vector<Exercise> own_mistakes(const std::vector<Summary>& games, const std::stop_token& stop) {
  constexpr int most_losses = 20;
  const Rating rating = Stats(games).coached_rating(Rules());
  std::vector<Exercise> found;
  int losses = 0;
  for (const Summary& game : games) {
    const bool is_hotseat = std::holds_alternative<Hotseat>(game.lineup.opponent);
    if (game.rules != Rules() ||
        !(is_hotseat ? winner(game.outcome).has_value() : is_own_loss(game)))
      continue;
    if (++losses > most_losses || stop.stop_requested()) break;
    const std::optional<Finding> finding = finding_in(game, rating, stop);
    if (finding && finding->puzzle &&
        std::ranges::count(found, finding->puzzle->id, &Exercise::id) == 0)
      found.push_back(*finding->puzzle);
  }
  return found;
}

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
