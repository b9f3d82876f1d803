#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>

#include "connect4/coach.hpp"
#include "engine/bot/think.hpp"
#include "engine/coach/reasons.hpp"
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

// The solver's best line.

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

// Judging moves from an analysis.

/// Estimates that differ by less may straddle a boundary by chance, and are not called errors.
constexpr int least_error = 25;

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
    return coach::estimate(game, nodes, table_, stop);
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

bool is_better(const Prospect& one, const Prospect& other) {
  if (one.lean != other.lean) return one.lean > other.lean;
  return one.standing == Standing::Win ? one.moves < other.moves : one.moves > other.moves;
}

Prospect prospect_of(Move move, const Analysis& analysis) {
  const auto found = std::ranges::find(analysis, move, &Assessment::move);
  if (found == analysis.end()) throw Error("the move is not in the analysis");
  return found->prospect;
}

Verdict verdict_on(Move move, const Analysis& analysis) {
  const Prospect played = prospect_of(move, analysis);
  const Prospect best = analysis.front().prospect;
  if (!is_better(best, played)) return Verdict::Best;
  if (best.standing == played.standing || best.lean - played.lean < least_error)
    return Verdict::Good;
  const bool threw_away_both = best.standing == Standing::Win && played.standing == Standing::Loss;
  return threw_away_both ? Verdict::Blunder : Verdict::Mistake;
}

std::optional<int> accuracy(const Review& review, Player player) {
  static constexpr std::array points = {100, 70, 30, 0};
  int earned = 0;
  int moves = 0;
  for (const ReviewedMove& reviewed : review) {
    if (reviewed.player != player) continue;
    earned += points[static_cast<std::size_t>(reviewed.verdict)];
    ++moves;
  }
  return moves == 0 ? std::nullopt : std::optional(earned / moves);
}

std::optional<std::size_t> deciding_move(const Review& review) {
  for (std::size_t at = review.size(); at-- > 0;) {
    if (review[at].verdict == Verdict::Mistake || review[at].verdict == Verdict::Blunder) return at;
  }
  return std::nullopt;
}

}  // namespace connect4

namespace connect4::coach {
namespace {

constexpr int deepest = 24;
constexpr std::size_t likely_moves = 6;
/// The score at which a position leans half way, and so starts to count as won.
constexpr int clear_advantage = 300;

Prospect prospect_for(int score) {
  // Only a forced win leans beyond 80, and the quicker the further.
  const int forced = std::max(81, 101 - (bot::win_score - std::abs(score)));
  const int strength = bot::is_proved(score)
                           ? std::min(forced, 100)
                           : 80 * std::abs(score) / (std::abs(score) + clear_advantage);
  const Standing standing = std::abs(score) < clear_advantage ? Standing::Draw
                            : score > 0                       ? Standing::Win
                                                              : Standing::Loss;
  return {.standing = standing, .lean = score < 0 ? -strength : strength};
}

struct Judged {
  Move move;
  int score;
};

Judged best_of(const std::vector<Judged>& judged) {
  return *std::ranges::max_element(judged, {}, &Judged::score);
}

/// Scores every move ever deeper, until the nodes run out or `is_enough` says so.
template <class IsEnough>
std::vector<Judged> judge(const Game& game, const std::vector<Move>& moves, bot::Table& table,
                          bot::Budget budget, IsEnough is_enough) {
  bot::TurnSearch search(game, table, budget);
  std::vector<Judged> known;
  // Only whole passes count, since scores from different depths do not compare.
  for (int depth = 1; depth <= deepest; ++depth) {
    std::vector<Judged> pass;
    pass.reserve(moves.size());
    for (const Move move : moves) {
      pass.push_back({move, search.score(move, depth, -bot::infinite_score, bot::infinite_score)});
    }
    if (!budget.is_exhausted() || known.empty()) known = std::move(pass);
    if (budget.is_half_spent() || is_enough(known)) break;
  }
  return known;
}

/// Plays on, with what the table has learnt so far.
Line play_on(Game game, std::uint64_t nodes, bot::Table& table, const std::stop_token& stop) {
  const auto is_proved = [](const auto& judged) { return bot::is_proved(best_of(judged).score); };
  Line line;
  while (!game.position().is_over() && !stop.stop_requested()) {
    const auto judged =
        judge(game, natural_moves(game.position()), table, {nodes, stop}, is_proved);
    if (!is_proved(judged)) {
      if (line.size() >= likely_moves) break;
      // Each guess rests on the one before, so the later ones deserve less work.
      nodes -= nodes / 2;
    }
    line.push_back(best_of(judged).move);
    game.play(line.back());
  }
  return line;
}

/// A score counts the moves of both players. Where a turn can be several, the winner's share of
/// them has to be counted along the line.
Prospect proved_prospect(Game game, Judged judged, std::uint64_t nodes, bot::Table& table,
                         const std::stop_token& stop) {
  const Standing standing = judged.score > 0 ? Standing::Win : Standing::Loss;
  const RuleSet& rule_set = Referee(game.rules()).rule_set();
  if (rule_set.is_drop_only() || rule_set.is_drop_or_pop()) {
    return exact_prospect(standing, (bot::win_score - std::abs(judged.score) + 1) / 2);
  }
  const Player mover = game.position().to_move();
  const Player winner = judged.score > 0 ? mover : opponent(mover);
  int moves = mover == winner ? 1 : 0;
  game.play(judged.move);
  for (const Move move : play_on(game, nodes, table, stop)) {
    moves += game.position().to_move() == winner ? 1 : 0;
    game.play(move);
  }
  return game.position().outcome() == win_for(winner) ? exact_prospect(standing, moves)
                                                      : prospect_for(judged.score);
}

}  // namespace

Analysis estimate(const Game& game, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop) {
  table.reset(nodes);
  const auto is_settled = [](const std::vector<Judged>& known) {
    return std::ranges::all_of(known, bot::is_proved, &Judged::score);
  };
  Analysis analysis;
  for (const Judged& judged :
       judge(game, game.position().legal_moves(), table, {nodes, stop}, is_settled)) {
    const bool is_proof = bot::is_proved(judged.score);
    analysis.push_back({judged.move, is_proof ? proved_prospect(game, judged, nodes, table, stop)
                                              : prospect_for(judged.score)});
  }
  order(analysis, game.rules());
  return analysis;
}

Line likely_line(const Game& game, std::uint64_t nodes, bot::Table& table,
                 const std::stop_token& stop) {
  table.reset(nodes);
  return play_on(game, nodes, table, stop);
}

}  // namespace connect4::coach
