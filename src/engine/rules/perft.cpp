#include <vector>

#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

std::uint64_t count_sequences(const Referee& referee, std::vector<State>& history, int depth) {
  const MoveList moves = referee.legal_moves(history.back());
  if (depth == 1) return moves.size();
  std::uint64_t total = 0;
  for (const Move move : moves) {
    history.push_back(referee.after(history, move));
    total += count_sequences(referee, history, depth - 1);
    history.pop_back();
  }
  return total;
}

}  // namespace

std::uint64_t perft(const Game& game, int depth) {
  if (depth <= 0 || game.position().is_over()) return depth == 0 ? 1 : 0;
  const auto past = Referee::history_of(game);
  std::vector<State> history(past.begin(), past.end());
  return count_sequences(Referee(game.rules()), history, depth);
}

}  // namespace connect4
