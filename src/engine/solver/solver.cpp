#include "connect4/solver.hpp"

#include "engine/rules/referee.hpp"
#include "engine/solver/scorer.hpp"

namespace connect4 {

bool is_solvable(const Rules& rules) {
  return Referee(rules).rule_set().is_drop_only();
}

int moves_to_end(const Position& position, int score) {
  const Size size = position.rules().size();
  const int free_cells = size.width * size.height - count(solver::board_of(position).occupied);
  if (score == 0) return free_cells;
  // Each point less than the quickest result is one more move by each player.
  if (score > 0) return 1 + 2 * (solver::win_score(free_cells) - score);
  return 2 + 2 * (solver::win_score(free_cells - 1) + score);
}

struct Solver::Parts {
  Parts(const Rules& rules, const SolverOptions& options) : shared(rules, options) {}

  void check(const Position& position) const {
    if (position.rules() != shared.rules) throw BadRules("the solver was made for other rules");
    if (position.is_over()) throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  }

  std::optional<int> score(const Position& position, const SolveLimits& limits,
                           solver::Bounds range) {
    check(position);
    return solver::Scorer(shared, limits).score(position, range);
  }

  std::optional<Columns> columns(const Position& position, const SolveLimits& limits,
                                 solver::Bounds range) {
    check(position);
    solver::Scorer scorer(shared, limits);
    Columns scores(static_cast<std::size_t>(position.rules().width()));
    for (const Move move : position.legal_moves()) {
      scores[move.column] = scorer.move_score(position, move.column, range);
      if (!scores[move.column]) return std::nullopt;
    }
    return scores;
  }

  solver::SharedState shared;
};

Solver::Solver(const Rules& rules, const SolverOptions& options)
    : parts_(std::make_unique<Parts>(rules, options)) {}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

std::optional<int> Solver::score(const Position& position, const SolveLimits& limits) {
  return parts_->score(position, limits, solver::any_score);
}

std::optional<int> Solver::sign(const Position& position, const SolveLimits& limits) {
  return parts_->score(position, limits, solver::sign_only);
}

std::optional<bool> Solver::reaches(const Position& position, int score,
                                    const SolveLimits& limits) {
  const int target = std::clamp(score, solver::any_score.lower, solver::any_score.upper);
  const std::optional<int> found = parts_->score(position, limits, {target - 1, target});
  return found ? std::optional(*found == target) : std::nullopt;
}

std::optional<Solver::Columns> Solver::column_scores(const Position& position,
                                                     const SolveLimits& limits) {
  return parts_->columns(position, limits, solver::any_score);
}

std::optional<Solver::Columns> Solver::column_signs(const Position& position,
                                                    const SolveLimits& limits) {
  return parts_->columns(position, limits, solver::sign_only);
}

std::uint64_t Solver::nodes() const {
  return parts_->shared.nodes;
}

std::size_t Solver::table_megabytes() const {
  return parts_->shared.table.size() >> 20;
}

}  // namespace connect4
