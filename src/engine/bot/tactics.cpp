#include "engine/bot/tactics.hpp"

#include <algorithm>
#include <set>

#include "engine/bot/key.hpp"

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

}  // namespace connect4::bot
