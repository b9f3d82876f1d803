#include "support/plain_solver.hpp"

#include <algorithm>

#include "engine/rules/random.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::testing {
namespace {

bool can_win_at_once(const Referee& referee, const State& state) {
  return std::ranges::any_of(referee.legal_moves(state), [&](Move move) {
    return winner(referee.after(state, move).outcome).has_value();
  });
}

int plain_negamax(const Referee& referee, const State& state, int alpha, int beta,
                  std::int64_t& nodes) {
  if (state.outcome == Outcome::Draw || --nodes < 0) return 0;
  const int next_disc = count(occupied(state)) + 1;
  const int win_now = (referee.geometry().cells() + 2 - next_disc) / 2;
  if (can_win_at_once(referee, state)) return win_now;
  beta = std::min(beta, win_now - 1);
  for (const Move move : referee.legal_moves(state)) {
    if (alpha >= beta) break;
    const int score = -plain_negamax(referee, referee.after(state, move), -beta, -alpha, nodes);
    alpha = std::max(alpha, score);
  }
  return alpha;
}

}  // namespace

std::optional<int> plain_score(const Position& position, std::int64_t nodes) {
  const Referee referee(position.rules());
  const int score = plain_negamax(referee, Referee::state_of(position), -100, 100, nodes);
  return nodes < 0 ? std::nullopt : std::optional(score);
}

Game careful_game(const Rules& rules, std::uint64_t seed) {
  const Referee referee(rules);
  Random random(seed);
  Game game(rules);
  while (true) {
    const State state = Referee::history_of(game).back();
    std::vector<Move> quiet;
    std::vector<Move> safe;
    for (const Move move : referee.legal_moves(state)) {
      const State next = referee.after(state, move);
      if (next.outcome != Outcome::Ongoing) continue;
      quiet.push_back(move);
      if (!can_win_at_once(referee, next)) safe.push_back(move);
    }
    if (quiet.empty()) return game;
    game.play(random.pick(safe.empty() ? quiet : safe));
  }
}

std::vector<Scored> scored_endings(const Rules& rules, std::uint64_t seed, std::int64_t nodes) {
  std::vector<Scored> endings;
  Game game = careful_game(rules, seed);
  do {
    const std::optional<int> score = plain_score(game.position(), nodes);
    if (!score) break;
    endings.push_back({game.position(), *score});
  } while (game.undo());
  return endings;
}

}  // namespace connect4::testing
