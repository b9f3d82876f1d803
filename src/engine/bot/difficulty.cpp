// A move is hard when several look about as good, or when a deeper look changes the favourite.
#include <algorithm>

#include "connect4/bot.hpp"
#include "engine/bot/tactics.hpp"
#include "engine/bot/think.hpp"

namespace connect4 {
namespace {

struct Impression {
  Move favourite;
  int best = -bot::infinite_score;
  int second = -bot::infinite_score;
};

Impression impression_of(bot::Search& search, std::span<const Move> moves, int depth) {
  Impression impression;
  for (const Move move : moves) {
    const int score = search.score(move, depth, impression.second, bot::infinite_score);
    impression.second = std::max(impression.second, std::min(score, impression.best));
    if (score <= impression.best) continue;
    impression.best = score;
    impression.favourite = move;
  }
  return impression;
}

double doubt(const Impression& first, const Impression& later) {
  constexpr int clear_lead = 60;
  if (later.best >= winning_edge) return first.best >= winning_edge ? 0 : 0.3;
  const double closeness = 1 - std::min(later.best - later.second, clear_lead) / double{clear_lead};
  return 0.1 + 0.5 * closeness + (first.favourite == later.favourite ? 0 : 0.4);
}

}  // namespace

double difficulty_of(const Game& game) {
  constexpr std::uint64_t nodes = 20'000;
  constexpr int deepest = 4;
  // People play their first moves from memory.
  constexpr double opening_moves = 8;
  const Position position = game.position();
  if (position.is_over() || position.in_setup()) return 0;
  bot::Budget budget(nodes, {});
  const std::vector<Move> moves = bot::sensible_moves(game, bot::Foresight::Careful, budget);
  if (moves.size() == 1) return 0;
  bot::Table table;
  table.reset(nodes);
  return with_search(game, bot::Lore::OddAndEven, table, budget, [&](bot::Search& search) {
    const Impression first = impression_of(search, moves, 1);
    Impression later = first;
    for (int depth = 2; depth <= deepest && !budget.is_exhausted(); ++depth) {
      const Impression deeper = impression_of(search, moves, depth);
      if (!budget.is_exhausted()) later = deeper;
    }
    return doubt(first, later) * std::min(1.0, game.length() / opening_moves);
  });
}

}  // namespace connect4
