#include "engine/bot/attention.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "engine/bot/tactics.hpp"

namespace connect4::bot {
namespace {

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

}  // namespace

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

}  // namespace connect4::bot
