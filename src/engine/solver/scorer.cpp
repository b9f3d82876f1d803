#include "engine/solver/scorer.hpp"

#include "engine/rules/referee.hpp"
#include "engine/solver/team.hpp"

namespace connect4::solver {
namespace {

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
  return answer ? std::optional(answer->column) : std::nullopt;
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
