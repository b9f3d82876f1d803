#include "engine/coach/line.hpp"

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
    const std::optional<int> theirs = solver.score(next, limits);
    if (!theirs) return std::nullopt;
    if (*theirs == -score) return move;
  }
  return moves.back();
}

}  // namespace

std::optional<coach::Line> coach::line_scoring(int score, Solver& solver, Position position,
                                               const SolveLimits& limits) {
  Line line;
  for (; !position.is_over(); score = -score) {
    const std::optional<Move> move = move_keeping(score, solver, position, limits);
    if (!move) return std::nullopt;
    line.push_back(*move);
    position = position.after(*move);
  }
  return line;
}

std::optional<std::vector<Move>> best_line(Solver& solver, const Position& position,
                                           const SolveLimits& limits) {
  const std::optional<int> score = position.is_over() ? 0 : solver.score(position, limits);
  return score ? coach::line_scoring(*score, solver, position, limits) : std::nullopt;
}

}  // namespace connect4
