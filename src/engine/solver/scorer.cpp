#include "engine/solver/scorer.hpp"

#include <algorithm>
#include <exception>
#include <functional>
#include <string>
#include <thread>

#include "engine/rules/referee.hpp"

namespace connect4::solver {
namespace {

Rules solvable(const Rules& rules) {
  if (is_solvable(rules)) return rules;
  throw BadRules(std::string(rules.variant().title) +
                 " cannot be solved: the solver knows only games in which discs are just dropped");
}

std::size_t bytes_in(std::size_t megabytes) {
  return std::min(megabytes, std::numeric_limits<std::size_t>::max() >> 20) << 20;
}

/// A thread must be idle for about a millisecond before it is taken. Shorter searches would not
/// repay starting it, and a shorter pause is only a caller between two questions.
constexpr int patience = 8;

class CallingWatcher final : public Watcher {
 public:
  explicit CallingWatcher(std::function<bool(std::uint64_t)> call) : call_(std::move(call)) {}
  bool visited(std::uint64_t nodes) override { return call_(nodes); }

 private:
  std::function<bool(std::uint64_t)> call_;
};

/// Puts one question to as many threads as are idle. The first to answer ends it for all.
class Team {
 public:
  Team(const ScoreTest& question, SharedState& shared) : question_(question), shared_(shared) {}

  /// Searches on this thread, where it also asks `go_on` from time to time.
  std::optional<Answer> run(Searcher& leader, const std::function<bool()>& go_on) {
    int idle_reports = 0;
    try {
      work(leader, [&] {
        idle_reports = shared_.idle_threads > 0 ? std::min(idle_reports + 1, patience) : 0;
        if (idle_reports >= patience) recruit(leader);
        return go_on();
      });
    } catch (...) {
      dismiss();
      throw;
    }
    dismiss();
    return answer_;
  }

  std::uint64_t nodes() const { return nodes_; }

 private:
  void work(Searcher& searcher, const std::function<bool()>& go_on) {
    CallingWatcher watcher([&](std::uint64_t nodes) {
      nodes_ += nodes;
      return !over_ && go_on();
    });
    const std::optional<Answer> answer = searcher.ask(question_, watcher);
    if (!over_.exchange(true)) answer_ = answer;
  }

  /// One helper at a time, so that the leader is never long away from its limits.
  void recruit(const Searcher& leader) {
    int idle = shared_.idle_threads;
    if (!can_recruit_ || idle <= 0 || !shared_.idle_threads.compare_exchange_strong(idle, idle - 1))
      return;
    try {
      SharedState::Loan loan = shared_.borrow_searcher();
      loan->learn_from(leader);
      helpers_.emplace_back(
          [this, searcher = std::move(loan)] { work(*searcher, [] { return true; }); });
    } catch (const std::exception&) {
      // The system has no more threads or memory to give; those at work will get there too.
      can_recruit_ = false;
      ++shared_.idle_threads;
    }
  }

  void dismiss() {
    over_ = true;
    for (std::thread& helper : helpers_) helper.join();
    shared_.idle_threads += static_cast<int>(helpers_.size());
    helpers_.clear();
  }

  ScoreTest question_;
  SharedState& shared_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> over_ = false;
  std::optional<Answer> answer_;
  bool can_recruit_ = true;
  std::vector<std::thread> helpers_;
};

constexpr std::uint64_t starter_nodes = 50'000;
constexpr std::uint64_t progress_nodes = 1 << 20;
/// Looking this many plies ahead costs little beside a search to the end of the game.
constexpr int short_game = 13;

/// Short wins and losses come first, because their searches are shallow. After that the targets
/// move outwards from a draw, where most scores lie, and where the follow-up rule bites hardest.
int next_target(Bounds open, int free_cells) {
  if (const int quick = win_score(free_cells - short_game); quick > 1) {
    if (open.lower < quick && quick < open.upper) return quick + 1;
    if (open.lower < -quick && -quick < open.upper) return -quick;
  }
  if (open.lower >= 0) return open.lower + 1;
  if (open.upper <= 0) return open.upper;
  // First ask whether the player who would fill the board can be beaten.
  return free_cells % 2 == 0 ? 1 : 0;
}

}  // namespace

SharedState::SharedState(const Rules& game_rules, const SolverOptions& options,
                         const Tuning& choices)
    : rules(solvable(game_rules)),
      geometry(rules.size(), rules.connect()),
      tuning(choices),
      book(options.use_book ? std::optional(Book(rules)) : std::nullopt),
      starter_table(Pages::min_bytes),
      table(bytes_in(options.table_megabytes)),
      busy(options.threads > 1 ? std::make_unique<BusySet>() : nullptr),
      idle_threads(std::max(options.threads, 1)) {}

SharedState::Loan SharedState::borrow_searcher() {
  const std::lock_guard lock(shelf_mutex_);
  if (shelf_.empty()) {
    // With room for all, putting one back cannot fail.
    shelf_.reserve(++searchers_made_);
    const Weights weights = tuning.weights.value_or(fitted_weights(geometry));
    return {new_searcher(geometry, weights, tuning.instructions), {this}};
  }
  Loan loan(shelf_.back().release(), {this});
  shelf_.pop_back();
  return loan;
}

void SharedState::Return::operator()(Searcher* searcher) const {
  const std::lock_guard lock(shared->shelf_mutex_);
  shared->shelf_.emplace_back(searcher);
}

Board board_of(const Position& position) {
  const State& state = Referee::state_of(position);
  return {own_discs(state), occupied(state)};
}

Scorer::Scorer(SharedState& shared, SolveLimits limits)
    : shared_(shared), limits_(std::move(limits)) {
  --shared_.idle_threads;
}

Scorer::~Scorer() {
  ++shared_.idle_threads;
}

std::optional<int> Scorer::score(const Position& position, Bounds range) {
  const Board board = board_of(position);
  const int free_cells = shared_.geometry.cells() - count(board.occupied);
  known_ = {-win_score(free_cells - 1), win_score(free_cells)};
  const auto entry = shared_.book ? shared_.book->find(board) : std::nullopt;
  if (entry && entry->score) known_ = {*entry->score, *entry->score};
  for (Bounds open; open = intersection(known_, range), open.lower < open.upper;) {
    const int target = next_target(open, free_cells);
    const std::optional<Answer> answer = ask(board, target);
    if (!answer) return std::nullopt;
    (answer->bound >= target ? known_.lower : known_.upper) = answer->bound;
  }
  return std::clamp(known_.lower, range.lower, range.upper);
}

std::optional<int> Scorer::move_score(const Position& position, int column, Bounds range) {
  const Position next = position.after(drop(column));
  if (next.is_over()) {
    const int free_cells = shared_.geometry.cells() - count(board_of(position).occupied);
    return std::clamp(winner(next.outcome()) ? win_score(free_cells) : 0, range.lower, range.upper);
  }
  const std::optional<int> reply = score(next, -range);
  return reply ? std::optional(-*reply) : std::nullopt;
}

std::optional<int> Scorer::move_scoring(const Position& position, int score) {
  const std::optional<Answer> answer = ask(board_of(position), score);
  return answer && answer->bound >= score ? std::optional(answer->column) : std::nullopt;
}

std::optional<Answer> Scorer::ask(const Board& board, int target) {
  if (!searcher_) {
    searcher_ = shared_.borrow_searcher();
    searcher_->forget_lessons();
  }
  const std::uint64_t spent = shared_.nodes;
  if (spent < starter_nodes && shared_.table.size() > shared_.starter_table.size()) {
    const std::uint64_t limit = std::min(limits_.nodes, nodes_ + starter_nodes - spent);
    if (const auto answer = ask(board, target, shared_.starter_table, limit)) return answer;
  }
  return ask(board, target, shared_.table, limits_.nodes);
}

std::optional<Answer> Scorer::ask(const Board& board, int target, const Pages& table,
                                  std::uint64_t node_limit) {
  if (!may_go_on(nodes_, node_limit)) return std::nullopt;
  Team team({board, target, &table, shared_.busy.get()}, shared_);
  const std::optional<Answer> answer =
      team.run(*searcher_, [&] { return may_go_on(nodes_ + team.nodes(), node_limit); });
  nodes_ += team.nodes();
  shared_.nodes += team.nodes();
  return answer;
}

bool Scorer::may_go_on(std::uint64_t nodes, std::uint64_t node_limit) {
  if (limits_.on_progress && nodes >= reported_nodes_ + progress_nodes) {
    reported_nodes_ = nodes;
    limits_.on_progress({nodes, known_.lower, known_.upper});
  }
  return nodes < node_limit && !limits_.stop.stop_requested();
}

}  // namespace connect4::solver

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
