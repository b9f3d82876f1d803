// The solver's best line.
#include "engine/coach/threats.hpp"

namespace connect4 {
namespace {

/// The first of the natural moves that keeps the position's score.
std::optional<Move> move_keeping(int score, Solver& solver, const Position& position,
                                 const SolveLimits& limits) {
  const std::vector<Move> moves = coach::natural_moves(position);
  for (const Move move : std::span(moves).first(moves.size() - 1)) {
    const Position next = position.after(move);
    if (next.is_over()) return move;
    const std::optional<bool> gives_ground = solver.reaches(next, 1 - score, limits);
    if (!gives_ground) return std::nullopt;
    if (!*gives_ground) return move;
  }
  return moves.back();
}

}  // namespace

std::optional<std::vector<Move>> best_line(Solver& solver, const Position& position,
                                           const SolveLimits& limits) {
  std::optional<int> score = position.is_over() ? 0 : solver.score(position, limits);
  if (!score) return std::nullopt;
  std::vector<Move> line;
  for (Position now = position; !now.is_over(); score = -*score) {
    const std::optional<Move> move = move_keeping(*score, solver, now, limits);
    if (!move) return std::nullopt;
    line.push_back(*move);
    now = now.after(*move);
  }
  return line;
}

}  // namespace connect4
