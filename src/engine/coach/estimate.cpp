#include "engine/coach/estimate.hpp"

#include <cstdlib>

#include "engine/bot/turn_search.hpp"

namespace connect4::coach {
namespace {

constexpr int deepest = 24;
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

}  // namespace

Analysis estimate(const Game& game, std::uint64_t nodes, bot::Table& table,
                  const std::stop_token& stop) {
  table.reset(nodes);
  bot::Budget budget(nodes, stop);
  bot::TurnSearch search(game, table, budget);
  const std::vector<Move> moves = game.position().legal_moves();
  Analysis known;
  // Only whole passes count, since scores from different depths do not compare.
  for (int depth = 1; depth <= deepest && !budget.is_half_spent(); ++depth) {
    Analysis pass;
    for (const Move move : moves) {
      pass.push_back({move, prospect_for(search.score(move, depth, -bot::infinite_score,
                                                      bot::infinite_score))});
    }
    if (!budget.is_exhausted() || known.empty()) known = std::move(pass);
  }
  return known;
}

}  // namespace connect4::coach
