#include "engine/coach/estimate.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/bot/turn_search.hpp"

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
  return analysis;
}

Line likely_line(const Game& game, std::uint64_t nodes, bot::Table& table,
                 const std::stop_token& stop) {
  table.reset(nodes);
  return play_on(game, nodes, table, stop);
}

}  // namespace connect4::coach
