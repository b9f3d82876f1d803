// What is seen at a glance, and the easy level, which sees no more.
#include <algorithm>
#include <cstdlib>
#include <limits>
#include <set>

#include "engine/bot/levels.hpp"
#include "engine/bot/search.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {
namespace {

/// What a move comes to if the rest of the turn is played well, worst first.
enum class Promise : std::uint8_t { Loses, Exposed, Blocks, Safe, WinsThisTurn, Wins };

class Tactics {
 public:
  Tactics(const Game& game, Foresight foresight, Budget& budget)
      : referee_(game.rules()), history_(Referee::history_of(game)), budget_(budget) {
    State passed = history_.back();
    end_turn(passed);
    for (const Move move : referee_.legal_moves(passed)) {
      if (wins(passed, move)) threats_.push_back(move);
    }
    looks_at_replies_ = foresight == Foresight::Careful || !threats_.empty();
  }

  Promise promise(Move move) {
    const State& state = history_.back();
    const State next = referee_.after(history_, move);
    if (next.outcome == win_for(state.to_move)) return Promise::Wins;
    if (!is_over(next) && wins(state, move)) return Promise::WinsThisTurn;
    return defence(state, next);
  }

 private:
  /// Whether the move wins, or begins a turn that can.
  bool wins(const State& state, Move move) {
    budget_.spend();
    const State next = referee_.after(state, move);
    if (!turn_goes_on(state, next)) return next.outcome == win_for(state.to_move);
    if (budget_.is_exhausted() || winless_.contains(key_of(next))) return false;
    if (can_win(next)) return true;
    winless_.insert(key_of(next));
    return false;
  }

  bool can_win(const State& state) {
    return std::ranges::any_of(referee_.legal_moves(state),
                               [&](Move move) { return wins(state, move); });
  }

  Promise defence(const State& state, const State& next) {
    if (next.outcome == win_for(opponent(state.to_move))) return Promise::Loses;
    if (turn_goes_on(state, next)) return best_defence(next);
    if (!looks_at_replies_ || next.to_move == state.to_move || !can_win(next)) return Promise::Safe;
    const auto remains = [&](Move threat) { return still_wins(threat, next); };
    return std::ranges::all_of(threats_, remains) ? Promise::Exposed : Promise::Blocks;
  }

  /// Filling a winning slot stops that threat, even if the slot above it wins too.
  bool still_wins(Move threat, const State& state) {
    const Geometry& geometry = referee_.geometry();
    const bool slot_filled =
        (landing_cell(geometry, history_.back(), threat.column) & their_discs(state)) != 0;
    if (slot_filled && threat.kind != MoveKind::Pop) return false;
    return std::ranges::count(referee_.legal_moves(state), threat) > 0 && wins(state, threat);
  }

  Promise best_defence(const State& state) {
    Promise best = Promise::Loses;
    for (const Move move : referee_.legal_moves(state)) {
      best = std::max(best, defence(state, referee_.after(state, move)));
      if (best == Promise::Safe || budget_.is_exhausted()) break;
    }
    return best;
  }

  Referee referee_;
  std::span<const State> history_;
  Budget& budget_;
  /// The moves with which the opponent would win if it were their turn now.
  std::vector<Move> threats_;
  /// Turns in progress that cannot win. A long turn reaches each of them in many orders.
  std::set<Key> winless_;
  bool looks_at_replies_;
};

// The attention that each feature of a win adds to what it takes to notice it.
constexpr std::array<int, 4> by_direction = {0, 90, 220, 220};  // As Geometry::directions().
constexpr int with_a_gap = 50;
constexpr int a_column_away = 30;
constexpr int not_yet_open = 230;
constexpr int not_by_a_drop = 200;
/// People look for their own lines first.
constexpr int if_ones_own = -80;

constexpr int nothing_to_see = std::numeric_limits<int>::max();

class WinFinder {
 public:
  explicit WinFinder(const Game& game)
      : referee_(game.rules()),
        state_(Referee::history_of(game).back()),
        gaze_(game.length() > 0 ? game.moves().back().column : game.rules().width() / 2) {}

  int subtlety_of_win(Move move) const {
    return wins(state_, move) ? subtlety(state_, move) + if_ones_own : nothing_to_see;
  }

  /// Of the plainest way in which the move loses at once.
  int subtlety_of_danger(Move move) const {
    const State next = referee_.after(state_, move);
    if (next.outcome == win_for(opponent(state_.to_move))) return not_by_a_drop + not_yet_open;
    if (next.to_move == state_.to_move) return nothing_to_see;
    State passed = state_;
    end_turn(passed);
    int least = nothing_to_see;
    for (const Move reply : referee_.legal_moves(next)) {
      if (!wins(next, reply)) continue;
      const bool stood =
          !referee_.objection(passed, reply) && wins(passed, reply) && reply.column != move.column;
      least = std::min(least, subtlety(next, reply) + (stood ? 0 : not_yet_open));
    }
    return least;
  }

 private:
  bool wins(const State& state, Move move) const {
    return referee_.after(state, move).outcome == win_for(state.to_move);
  }

  int subtlety(const State& state, Move win) const {
    const int away = a_column_away * std::clamp(std::abs(win.column - gaze_) - 1, 0, 4);
    if (win.kind == MoveKind::Pop || win.kind == MoveKind::Anvil) return away + not_by_a_drop;
    return away + plainest_line(own_discs(state), landing_cell(geometry(), state, win.column));
  }

  /// Of the lines that a disc in the cell completes.
  int plainest_line(Bits discs, Bits cell) const {
    int least = not_by_a_drop + with_a_gap + by_direction.back();
    for (std::size_t i = 0; i < by_direction.size(); ++i) {
      const int step = geometry().directions()[i];
      int before = 0;
      int after = 0;
      for (Bits next = cell >> step; (next & discs) != 0; next >>= step) ++before;
      for (Bits next = cell << step; (next & discs) != 0; next <<= step) ++after;
      if (before + after + 1 < geometry().connect()) continue;
      const bool has_gap = std::max(before, after) + 1 < geometry().connect();
      least = std::min(least, by_direction[i] + (has_gap ? with_a_gap : 0));
    }
    return least;
  }

  const Geometry& geometry() const { return referee_.geometry(); }

  Referee referee_;
  State state_;
  int gaze_;  ///< The column of the last move.
};

/// The cells that touch any of these discs.
Bits neighbours(const Geometry& geometry, Bits discs) {
  Bits cells = 0;
  for (const int step : geometry.directions()) cells |= (discs << step) | (discs >> step);
  return cells;
}

/// How strongly a move draws a beginner's eye; 0 for one that would not occur to them.
int appeal(const Game& game, Move move) {
  const Referee referee(game.rules());
  const Geometry& geometry = referee.geometry();
  const State& state = Referee::history_of(game).back();
  const Position position = game.position();
  const Player player = state.to_move;
  if (position.after(move).supply(player).kept > position.supply(player).kept) return 1000;
  if (move.kind != MoveKind::Drop) return 1;
  if (game.length() == 0) return std::abs(2 * move.column + 1 - geometry.width()) <= 4 ? 10 : 0;
  const Bits cell = landing_cell(geometry, state, move.column);
  const int distance = std::abs(move.column - game.moves().back().column);
  const bool joins_own = (neighbours(geometry, own_discs(state)) & cell) != 0;
  const bool stacks = (own_discs(state) << 1 & cell) != 0;
  return 1 + (distance <= 1 ? 7 : 0) + (joins_own ? 8 : 0) + (stacks ? 8 : 0);
}

}  // namespace

std::vector<Move> sensible_moves(const Game& game, Foresight foresight, Budget& budget) {
  Tactics tactics(game, foresight, budget);
  std::vector<Move> moves;
  Promise best = Promise::Loses;
  for (const Move move : game.position().legal_moves()) {
    const Promise promise = tactics.promise(move);
    if (promise > best) moves.clear();
    best = std::max(best, promise);
    if (promise == best) moves.push_back(move);
  }
  return moves;
}

std::vector<Move> noticed_moves(const Game& game, int attention) {
  const WinFinder finder(game);
  std::vector<Move> wins;
  std::vector<Move> calm;
  for (const Move move : game.position().legal_moves()) {
    if (finder.subtlety_of_win(move) <= attention) wins.push_back(move);
    if (finder.subtlety_of_danger(move) > attention) calm.push_back(move);
  }
  if (!wins.empty()) return wins;
  if (!calm.empty()) return calm;
  // Someone who sees danger everywhere takes a proper look.
  Budget budget(tactics_nodes, {});
  return sensible_moves(game, Foresight::Careful, budget);
}

Move beginner_move(const Game& game, std::span<const Move> moves, Random& random) {
  // Each move takes over with the chance of its share of the appeal so far.
  Move chosen = moves.front();
  int total = 0;
  for (const Move move : moves) {
    const int weight = appeal(game, move);
    total += weight;
    if (weight > 0 && random.below(total) < weight) chosen = move;
  }
  return chosen;
}

}  // namespace connect4::bot
