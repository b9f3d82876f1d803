// The searches behind Beat Perfect: whether a move still wins, the defence, and the plainest plan.
#include <algorithm>
#include <random>
#include <unordered_set>

#include "connect4/chances.hpp"
#include "model/training/perfect.hpp"

namespace connect4::model {
namespace {

/// A set of slots: seven bits for each column, from the bottom, of which the last is spare.
using Slots = std::uint64_t;

constexpr Slots bottom_row = 0x40810204081;
constexpr Slots all_slots = bottom_row * 0b111111;
constexpr Slots even_rows = bottom_row * 0b101010;

constexpr Slots slots_of(int column) {
  return Slots{0b111111} << (7 * column);
}

constexpr Slots lowest_of(Slots slots) {
  return slots & -slots;
}

/// The board as the follower of a routine sees it. A Position is too slow for so many of them.
struct Sides {
  Slots own = 0;
  Slots other = 0;

  Slots next() const { return ((own | other) + bottom_row) & all_slots; }

  Slots threats_of(Slots discs) const {
    Slots found = 0;
    for (const int step : {1, 6, 7, 8}) {
      const Slots two_behind = (discs << step) & (discs << 2 * step);
      const Slots two_ahead = (discs >> step) & (discs >> 2 * step);
      found |= two_behind & ((discs << 3 * step) | (discs >> step));
      found |= two_ahead & ((discs >> 3 * step) | (discs << step));
    }
    return found & all_slots & ~(own | other);
  }

  Slots allowed_by(Routine routine, Slots last_column) const {
    const Slots wins = threats_of(own);
    const Slots losses = threats_of(other);
    if ((next() & wins) != 0) return next() & wins;
    if ((next() & losses) != 0) return next() & losses;
    Slots slots = next() & ~((wins | losses) >> 1);
    const auto prefer = [&slots](Slots some) { slots &= (slots & some) != 0 ? some : all_slots; };
    if (routine == Routine::Wait) return slots;
    prefer(routine == Routine::SameColumn ? last_column : even_rows);
    prefer(routine == Routine::SameColumn ? even_rows : last_column);
    return slots;
  }
};

Sides sides_of(const Position& position, Player follower) {
  Sides sides;
  for (int x = 0; x < 7; ++x) {
    for (int y = 0; y < position.height(x); ++y)
      (position.at({x, y}) == follower ? sides.own : sides.other) |= Slots{1} << (7 * x + y);
  }
  return sides;
}

Slots last_column_of(const Game& game) {
  return game.length() > 0 ? slots_of(game.moves().back().column) : 0;
}

/// Tries every reply against every move that a routine allows. It stops at the first that fails.
class RoutineProof {
 public:
  explicit RoutineProof(Routine routine) : routine_(routine) {}

  bool wins_to_move(Sides sides, Slots last_column) {
    Slots allowed = sides.allowed_by(routine_, last_column);
    if (allowed == 0) return false;
    if ((allowed & sides.threats_of(sides.own)) != 0) return true;
    for (; allowed != 0; allowed ^= lowest_of(allowed)) {
      if (!wins_after_move({sides.own | lowest_of(allowed), sides.other})) return false;
    }
    return true;
  }

  bool wins_after_move(Sides sides) {
    if (!seen_.insert(sides.own + (sides.own | sides.other)).second) return true;
    const Slots replies = sides.next();
    if (replies == 0 || (replies & sides.threats_of(sides.other)) != 0) return false;
    if (seen_.size() > most_positions) return false;
    for (int column = 0; column < 7; ++column) {
      const Slots reply = replies & slots_of(column);
      if (reply != 0 && !wins_to_move({sides.own, sides.other | reply}, slots_of(column)))
        return false;
    }
    return true;
  }

 private:
  static constexpr std::size_t most_positions = 100'000;

  Routine routine_;
  std::unordered_set<std::uint64_t> seen_;
};

/// The simplest first.
constexpr std::array routines = {Routine::Wait, Routine::SameColumn, Routine::EvenRows};
constexpr std::array centre_first = {3, 2, 4, 1, 5, 0, 6};
constexpr int countable_moves = 3;
/// For each of the many searches that only improve an explanation.
constexpr std::uint64_t explaining_nodes = 150'000;

template <class Answer>
Answer unless_stopped(std::optional<Answer> answer) {
  if (!answer) throw Error("the search was stopped");
  return std::move(*answer);
}

/// How easy a move is to remember, in moves by which the win may be the slower for it.
int plainness(const Game& game, const Reason& reason) {
  if (makes_odd_threat(reason)) return 4;
  const bool follows = game.length() > 0 && game.moves().back() == reason.line.front();
  return (follows ? 2 : 0) + (reason.idea != Idea::None ? 1 : 0);
}

}  // namespace

bool makes_odd_threat(const Reason& reason) {
  const auto is_odd = [](Cell cell) { return cell.row == 2 || cell.row == 4; };
  return reason.idea == Idea::Threat && std::ranges::any_of(reason.cells, is_odd);
}

std::vector<Move> moves_by(Routine routine, const Game& game) {
  const Position position = game.position();
  const Slots slots =
      sides_of(position, position.to_move()).allowed_by(routine, last_column_of(game));
  std::vector<Move> moves;
  for (const int column : centre_first) {
    if ((slots & slots_of(column)) != 0) moves.push_back(drop(column));
  }
  return moves;
}

bool wins_by(Routine routine, const Game& game) {
  const Position position = game.position();
  return RoutineProof(routine).wins_to_move(sides_of(position, position.to_move()),
                                            last_column_of(game));
}

/// In how many moves the mover wins, if that can be counted out; otherwise 0.
int Trainer::short_win(const Game& game, const std::stop_token& stop) {
  for (int moves = 1; moves <= countable_moves; ++moves) {
    const int score = (45 - game.length() - 2 * moves) / 2;
    if (score > 0 && unless_stopped(solver_.reaches(game.position(), score, {stop}))) return moves;
  }
  return 0;
}

/// A move that keeps the position's outcome, which is quicker to find than the best.
Move Trainer::holding_reply(const Position& position, int sign, const std::stop_token& stop) {
  for (const int column : centre_first) {
    if (!position.is_legal(drop(column))) continue;
    const Position next = position.after(drop(column));
    if (next.is_over() || !unless_stopped(solver_.reaches(next, 1 - sign, {stop})))
      return drop(column);
  }
  throw Error("no reply holds");
}

std::optional<Slip> Trainer::judge(const Game& game, Move move, const std::stop_token& stop) {
  const Position position = game.position();
  const Position after = position.after(move);
  if (after.is_over() || !unless_stopped(solver_.reaches(after, 0, {stop}))) return std::nullopt;
  Slip slip{.loses = unless_stopped(solver_.reaches(after, 1, {stop})),
            .missed_win_in = short_win(game, stop)};
  std::optional<std::vector<Move>> line = best_line(solver_, after, {stop, explaining_nodes});
  if (!line) line = std::vector{holding_reply(after, slip.loses ? 1 : 0, stop)};
  const Move reply = line->front();
  line->insert(line->begin(), move);
  slip.reason = story_of(position, *line);
  const Cell above{move.column, after.height(move.column)};
  if (reply == move && std::ranges::count(threats(position, Player::First), above) > 0)
    slip.reason = {Idea::WastedThreat, Player::First, {above}, *line, 1};
  const Position instead = position.after(reply);
  slip.takes_needed_slot = reply != move && !instead.is_over() &&
                           solver_.reaches(instead, 0, {stop, explaining_nodes}) == false;
  return slip;
}

Move Trainer::defend(const Game& game, const std::vector<Move>& preferred, std::uint64_t seed,
                     const std::stop_token& stop) {
  const Position position = game.position();
  std::vector<Move> moves = position.legal_moves();
  // Against two threats every move loses as fast, but a person would still block one.
  const auto block = std::ranges::find_if(
      moves, [&](Move move) { return plain_reason(position, move).idea == Idea::Block; });
  if (block != moves.end()) return *block;
  std::ranges::shuffle(moves, std::mt19937_64(seed));
  std::stable_partition(moves.begin(), moves.end(),
                        [&](Move move) { return std::ranges::count(preferred, move) > 0; });
  const int score = unless_stopped(solver_.score(position, {stop}));
  for (const Move move : std::span(moves).first(moves.size() - 1)) {
    const Position next = position.after(move);
    if (next.is_over() || !unless_stopped(solver_.reaches(next, 1 - score, {stop}))) return move;
  }
  return moves.back();
}

Plan Trainer::plan(const Game& game, const std::stop_token& stop) {
  const Position position = game.position();
  if (const int moves = short_win(game, stop); moves > 0) {
    const std::vector<Move> line = unless_stopped(best_line(solver_, position, {stop}));
    return {.reason = story_of(position, line), .win_in = moves};
  }
  for (const Routine routine : routines) {
    if (wins_by(routine, game))
      return {plain_reason(position, moves_by(routine, game).front()), routine, true};
  }
  std::vector<Reason> options;
  for (const int column : centre_first) {
    if (position.is_legal(drop(column))) options.push_back(plain_reason(position, drop(column)));
  }
  for (const Routine routine : routines) {
    for (const Reason& option : options) {
      const Sides sides = sides_of(position.after(option.line.front()), position.to_move());
      if (RoutineProof(routine).wins_after_move(sides)) return {option, routine};
    }
  }
  Plan best{options.front()};
  int most = 0;
  for (const Reason& option : options) {
    const Position next = position.after(option.line.front());
    if (next.is_over() || unless_stopped(solver_.reaches(next, 0, {stop}))) continue;
    const int merit = plainness(game, option) - unless_stopped(solver_.score(next, {stop}));
    if (merit > most) best = {option};
    most = std::max(most, merit);
  }
  return best;
}

}  // namespace connect4::model
