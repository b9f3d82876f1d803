#include "engine/bot/think.hpp"

#include <algorithm>
#include <limits>

namespace connect4::bot {
namespace {

constexpr int number_of(Move move) {
  return static_cast<int>(move.kind) * max_side + move.column;
}

constexpr Move move_numbered(int number) {
  return {static_cast<MoveKind>(number / max_side), number % max_side};
}

constexpr std::size_t short_hash(const State& state) {
  return board_key(own_discs(state), occupied(state)).hash() >> 52;
}

constexpr int final_score(const State& state, Player player, int ply) {
  if (state.outcome == Outcome::Draw) return 0;
  return state.outcome == win_for(player) ? win_in(ply) : -win_in(ply);
}

}  // namespace

int board_cost(const Game& game) {
  return Referee(game.rules()).geometry().fits_64_bits() ? 1 : 2;
}

Strength fitted_to(const Game& game, Strength strength) {
  constexpr int opening_moves = 8;
  constexpr int opening_whim = 56;
  if (game.length() < opening_moves) strength.whim = std::max(strength.whim, opening_whim);
  strength.nodes /= Referee(game.rules()).rule_set().search_cost() * board_cost(game);
  return strength;
}

Random random_for(const Game& game, std::uint64_t seed) {
  const State& state = Referee::history_of(game).back();
  return Random(scramble(seed) + board_key(own_discs(state), occupied(state)).hash() +
                static_cast<std::uint64_t>(game.length()));
}

Move think(const Game& game, std::span<const Move> moves, Strength strength, Table& table,
           Budget& budget, Random& random) {
  const Referee referee(game.rules());
  table.reset(strength.nodes);
  if (referee.rule_set().is_drop_only()) {
    const State& state = Referee::history_of(game).back();
    strength.depth = std::min(strength.depth, referee.geometry().cells() - count(occupied(state)));
  }
  return with_search(game, strength.lore, table, budget, [&](Search& search) {
    return deepen(search, moves, strength, budget, random);
  });
}

TurnSearch::TurnSearch(const Game& game, Table& table, Budget& budget)
    : referee_(game.rules()),
      table_(table),
      budget_(budget),
      root_(Referee::history_of(game).back()),
      cutoffs_(number_of({std::ranges::max(game.rules().variant().move_kinds), max_side})) {
  for (const State& state : Referee::history_of(game)) enter(state);
}

int TurnSearch::score(Move move, int depth, int alpha, int beta) {
  return score_move(root_, move, {depth, 0, alpha, beta});
}

int TurnSearch::score_move(const State& state, Move move, const Window& window) {
  budget_.spend();
  const State next = referee_.after(state, move);
  const int ply = window.ply + 1;
  if (is_over(next)) return final_score(next, state.to_move, ply);
  const int depth = turn_goes_on(state, next) ? window.depth : window.depth - 1;
  if (next.to_move == state.to_move) return negamax(next, {depth, ply, window.alpha, window.beta});
  return -negamax(next, {depth, ply, -window.beta, -window.alpha});
}

int TurnSearch::negamax(const State& state, const Window& window) {
  // What has come round once can be brought round again, so it already counts as the draw. That
  // is what makes a player who is ahead look for something new.
  if (path_.size() >= max_moves || has_occurred(state)) return 0;
  if (window.depth <= 0) return judge(state, state.to_move);
  if (win_in(window.ply + 1) <= window.alpha) return window.alpha;
  enter(state);
  const int score = best_of(state, window);
  leave();
  return score;
}

int TurnSearch::best_of(const State& state, const Window& window) {
  const Key key = key_of(state);
  const Table::Advice advice = table_.probe(key, window);
  if (advice.score) return *advice.score;
  int best = -infinite_score;
  int best_number = Table::no_move;
  for (const auto& ranked : ordered_moves(state, window, advice.move)) {
    const int score = scout(window, best, [&](int alpha, int beta) {
      return score_move(state, move_numbered(ranked.item), {window.depth, window.ply, alpha, beta});
    });
    if (budget_.is_exhausted()) return 0;
    if (score > best) {
      best = score;
      best_number = ranked.item;
    }
    if (best >= window.beta) {
      ++cutoffs(state, best_number);
      break;
    }
  }
  table_.store(key, window, best, best_number);
  return best;
}

/// The table's move first. Far from the leaves it pays to judge every other move; near them, the
/// moves that have refuted most are guess enough.
TurnSearch::Order TurnSearch::ordered_moves(const State& state, const Window& window, int first) {
  const auto merit = [&](Move move) {
    if (number_of(move) == first) return std::numeric_limits<int>::max();
    if (window.depth < 2) return cutoffs(state, number_of(move));
    budget_.spend();
    return judge(referee_.after(state, move), state.to_move);
  };
  Order order;
  for (const Move move : referee_.legal_moves(state)) order.add(number_of(move), merit(move));
  return order;
}

int TurnSearch::judge(const State& state, Player player) const {
  if (is_over(state)) return final_score(state, player, 0);
  const int score = referee_.rule_set().evaluate(referee_.geometry(), state);
  return state.to_move == player ? score : -score;
}

int& TurnSearch::cutoffs(const State& state, int number) {
  return cutoffs_[number][2 * index(state.to_move) + (state.step == 0 ? 0 : 1)];
}

bool TurnSearch::has_occurred(const State& state) const {
  return on_path_[short_hash(state)] != 0 && referee_.rule_set().counts_repetition(state) &&
         std::any_of(path_.rbegin(), path_.rend(),
                     [&](const State& earlier) { return repeats(earlier, state); });
}

void TurnSearch::enter(const State& state) {
  path_.push_back(state);
  ++on_path_[short_hash(state)];
}

void TurnSearch::leave() {
  --on_path_[short_hash(path_.back())];
  path_.pop_back();
}

}  // namespace connect4::bot
