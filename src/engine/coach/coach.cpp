#include "connect4/coach.hpp"

#include <algorithm>
#include <limits>

#include "engine/coach/estimate.hpp"
#include "engine/coach/explain.hpp"
#include "engine/coach/threats.hpp"
#include "engine/solver/searcher.hpp"

namespace connect4 {
namespace {

using coach::exact_prospect;
using coach::Line;
using OnProgress = std::function<void(const Analysis&)>;

/// What the solver finishes in this many is not worth an estimate first.
constexpr std::uint64_t glance_nodes = 50'000;
constexpr std::uint64_t analysis_nodes = 600'000;
constexpr std::uint64_t review_nodes = 100'000;

/// Central moves first, which are both the likeliest to be wanted and the pick among equals.
void order(Analysis& analysis, const Rules& rules) {
  std::ranges::stable_sort(analysis, [&](const Assessment& a, const Assessment& b) {
    if (a.prospect != b.prospect) return is_better(a.prospect, b.prospect);
    return coach::off_centre(a.move, rules) < coach::off_centre(b.move, rules);
  });
}

/// For each move, off the standard board: about half a second's worth.
std::uint64_t solver_nodes(const Rules& rules) {
  return solver::fits_one_word(Geometry(rules.size(), rules.connect())) ? 6'000'000 : 2'000'000;
}

SolveLimits limits_for(const Rules& rules, std::uint64_t nodes, const std::stop_token& stop) {
  const bool has_book = rules == Rules();
  return {stop, has_book ? std::numeric_limits<std::uint64_t>::max() : nodes};
}

}  // namespace

class Coach::Tools {
 public:
  /// Empty if the solver does not apply, has no memory, or runs out of nodes.
  std::optional<Analysis> solve(const Position& position, std::uint64_t nodes,
                                const std::stop_token& stop, const OnProgress& on_progress) {
    if (!prepare_solver(position.rules())) return std::nullopt;
    const SolveLimits limits = limits_for(position.rules(), nodes, stop);
    Analysis waiting;
    for (const Move move : position.legal_moves()) waiting.push_back({move});
    order(waiting, position.rules());
    Analysis known;
    for (const Assessment& next : waiting) {
      const std::optional<Prospect> prospect = solve_move(position.after(next.move), limits);
      if (!prospect) return std::nullopt;
      known.push_back({next.move, *prospect});
      if (on_progress) on_progress(known);
    }
    order(known, position.rules());
    return known;
  }

  Analysis estimate(const Game& game, std::uint64_t nodes, const std::stop_token& stop) {
    Analysis analysis = coach::estimate(game, nodes, table_, stop);
    order(analysis, game.rules());
    return analysis;
  }

  coach::LineAfter line_after(const Game& game, const std::stop_token& stop) {
    return [this, &game, &stop](Move move) {
      Game next = game;
      next.play(move);
      Line moves = line(next, stop);
      moves.insert(moves.begin(), move);
      return moves;
    };
  }

 private:
  Line line(const Game& game, const std::stop_token& stop) {
    if (prepare_solver(game.rules())) {
      const auto line = best_line(*solver_, game.position(),
                                  limits_for(game.rules(), solver_nodes(game.rules()), stop));
      if (line) return *line;
    }
    return coach::likely_line(game, analysis_nodes, table_, stop);
  }

  bool prepare_solver(const Rules& rules) {
    if (solver_ && rules == solver_rules_) return true;
    solver_.reset();
    if (!is_solvable(rules)) return false;
    try {
      solver_.emplace(rules, SolverOptions{.table_megabytes = 32});
    } catch (const Error&) {
      return false;
    }
    solver_rules_ = rules;
    return true;
  }

  std::optional<Prospect> solve_move(const Position& after, const SolveLimits& limits) {
    if (after.outcome() == Outcome::Draw) return exact_prospect(Standing::Draw, 0);
    if (after.is_over()) return exact_prospect(Standing::Win, 1);
    const std::optional<int> theirs = solver_->score(after, limits);
    if (!theirs) return std::nullopt;
    return coach::prospect_after(after, *theirs);
  }

  std::optional<Solver> solver_;
  Rules solver_rules_;
  bot::Table table_;
};

Coach::Coach() : tools_(std::make_unique<Tools>()) {}
Coach::Coach(Coach&& other) noexcept = default;
Coach& Coach::operator=(Coach&& other) noexcept = default;
Coach::~Coach() = default;

std::optional<Analysis> Coach::analyse(const Game& game, const std::stop_token& stop,
                                       const OnProgress& on_progress) {
  const Position position = game.position();
  if (position.is_over()) throw IllegalMove(IllegalMove::Reason::GameOver, "the game is over");
  const bool has_book = game.rules() == Rules();
  auto result = tools_->solve(position, glance_nodes, stop, has_book ? on_progress : OnProgress());
  if (!result && !stop.stop_requested()) {
    // The solver may give up, so there is an estimate to look at while it tries.
    result = tools_->estimate(game, analysis_nodes, stop);
    if (on_progress && !stop.stop_requested()) on_progress(*result);
    Analysis proved;
    auto exact = tools_->solve(position, solver_nodes(game.rules()), stop,
                               [&proved](const Analysis& part) { proved = part; });
    for (const Assessment& one : proved)
      *std::ranges::find(*result, one.move, &Assessment::move) = one;
    order(*result, game.rules());
    if (exact) result = std::move(exact);
  }
  return stop.stop_requested() ? std::nullopt : result;
}

// Backwards, so that each position finds those after it in the solver's table, and so that the
// first one too hard to solve spares trying the rest.
std::optional<Review> Coach::review(const Game& game, const std::stop_token& stop,
                                    const std::function<void(int)>& on_progress) {
  Review review;
  bool solving = true;
  for (Game earlier = game; earlier.undo();) {
    std::optional<Analysis> analysis =
        solving ? tools_->solve(earlier.position(), solver_nodes(game.rules()), stop, {})
                : std::nullopt;
    solving = analysis.has_value();
    if (!solving) analysis = tools_->estimate(earlier, review_nodes, stop);
    if (stop.stop_requested()) return std::nullopt;
    const Move move = earlier.undone_moves().front();
    review.push_back({earlier.position().to_move(), move, verdict_on(move, *analysis), *analysis});
    if (on_progress) on_progress(static_cast<int>(review.size()));
  }
  std::ranges::reverse(review);
  return review;
}

std::optional<Reason> Coach::explain(const Game& game, Move move, const Analysis& analysis,
                                     const std::stop_token& stop) {
  const Reason reason = coach::explain(game, move, analysis, tools_->line_after(game, stop));
  return stop.stop_requested() ? std::nullopt : std::optional(reason);
}

std::optional<Reason> Coach::follow(const Game& game, Move move, const Analysis& analysis,
                                    const std::stop_token& stop) {
  const Reason reason = coach::follow(game, move, analysis, tools_->line_after(game, stop));
  return stop.stop_requested() ? std::nullopt : std::optional(reason);
}

}  // namespace connect4
