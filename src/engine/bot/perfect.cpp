#include "engine/bot/perfect.hpp"

#include "engine/rules/random.hpp"
#include "engine/solver/book.hpp"
#include "engine/solver/scorer.hpp"

namespace connect4::bot {
namespace {

using solver::Scorer;

constexpr std::size_t table_megabytes = 32;

// Every limit is in nodes, and every move starts with empty tables, so that a seed replays.
/// For showing that a second move is as good as the first.
constexpr std::uint64_t rival_nodes = 100'000;
/// For showing that one reply is a mistake.
constexpr std::uint64_t mistake_nodes = 4'000;

/// Whether the player to move has kept to the book, which then leaves only positions that are
/// solved in good time. The standard board's book allows every move.
bool has_kept_to(const solver::Book& book, const Game& game) {
  if (book.records().empty()) return false;
  for (int played = game.length() - 2; played >= 0; played -= 2) {
    const auto entry = book.find(solver::board_of(game.position_after(played)));
    // An entry without a score lies beyond the strategy, where any move will do.
    if (entry && entry->score && entry->column && entry->column != game.moves()[played].column)
      return false;
  }
  return true;
}

/// For solving a position that no book has led to: about half a second's worth.
std::uint64_t solving_nodes(const Game& game) {
  const Geometry geometry(game.rules().size(), game.rules().connect());
  // With this much room only a short win could be found, so the early moves stay quick.
  if (geometry.cells() - count(solver::board_of(game.position()).occupied) > 50) return 50'000;
  return solver::fits_one_word(geometry) ? 6'000'000 : 700'000;
}

bool reaches(Scorer& scorer, const Position& position, Move move, int score) {
  return scorer.move_score(position, move.column, {score - 1, score}) == score;
}

/// At least one, and every other that is quickly shown to score as much. Empty if a limit is hit.
std::vector<Move> top_moves(Scorer& scorer, const Position& position, int score,
                            std::uint64_t node_limit) {
  std::vector<Move> moves;
  const auto gather = [&](std::uint64_t nodes, std::optional<int> proved) {
    moves.clear();
    for (const Move move : position.legal_moves()) {
      scorer.allow(nodes);
      if (move.column == proved || reaches(scorer, position, move, score)) moves.push_back(move);
    }
  };
  gather(0, std::nullopt);  // With no nodes to spend, this only asks the book.
  scorer.allow(node_limit);
  const std::optional<int> proved =
      moves.empty() ? scorer.move_scoring(position, score) : moves.front().column;
  if (proved) gather(rival_nodes, proved);
  return moves;
}

/// How much the opponent can throw away after a move that scores `score`. A reply that changes
/// the outcome counts double; one that only shortens a loss or slows a win counts single.
int pitfalls(Scorer& scorer, const Position& next, int score) {
  int count = 0;
  for (const Move reply : next.legal_moves()) {
    const auto lets_us_reach = [&](int target) {
      scorer.allow(mistake_nodes);
      return scorer.move_score(next, reply.column, {-target, 1 - target}) == -target;
    };
    if (!lets_us_reach(score + 1)) continue;
    count += score == 0 || (score < 0 && lets_us_reach(0)) ? 2 : 1;
  }
  return count;
}

/// Each pitfall doubles a move's chance.
Move draw(const std::vector<BestMove>& moves, Random random) {
  int chosen = 0;
  int total = 0;
  for (const auto& [column, mistakes] : moves) {
    const int chance = 1 << mistakes;
    total += chance;
    if (random.below(total) < chance) chosen = column;
  }
  return drop(chosen);
}

}  // namespace

Findings find_best_moves(const Position& position, const SolveLimits& limits) {
  solver::SharedState shared(position.rules(), {.table_megabytes = table_megabytes});
  Scorer scorer(shared, limits);
  const std::optional<int> score = scorer.score(position);
  if (!score) return {};
  const std::vector<Move> moves = top_moves(scorer, position, *score, limits.nodes);
  Findings found{.score = *score};
  for (const Move move : moves) {
    const int mistakes = moves.size() > 1 ? pitfalls(scorer, position.after(move), *score) : 0;
    found.moves.push_back({move.column, mistakes});
  }
  found.nodes = scorer.nodes();
  return found;
}

std::optional<Choice> perfect_choice(const Game& game, std::uint64_t seed,
                                     const std::stop_token& stop) {
  if (!is_solvable(game.rules())) return std::nullopt;
  const Position position = game.position();
  const solver::Board board = solver::board_of(position);
  const solver::Book book(game.rules());
  if (const auto entry = book.find(board); entry && entry->column) {
    return Choice{.move = drop(*entry->column), .exact = true};
  }
  const std::uint64_t nodes = has_kept_to(book, game) ? SolveLimits().nodes : solving_nodes(game);
  const Findings found = find_best_moves(position, {.stop = stop, .nodes = nodes});
  if (found.moves.empty()) return std::nullopt;
  const Random random(scramble(seed) + static_cast<std::uint64_t>(board.own + board.occupied));
  return Choice{.move = draw(found.moves, random), .exact = true, .nodes = found.nodes};
}

}  // namespace connect4::bot
