#include "engine/bot/search.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "engine/bot/think.hpp"

namespace connect4::bot {
namespace {

struct Candidate {
  Move move;
  /// Fixed for the whole search, so that games vary among moves that are nearly as good.
  int liking;
  /// With the liking. Exact for the best candidate and an upper bound for the others.
  int score = 0;
};

constexpr int shifted(int score, int amount) {
  return is_proved(score) ? score : score + amount;
}

constexpr bool is_lost(const Candidate& candidate) {
  return candidate.score < 0 && is_proved(candidate.score);
}

/// Brings the best candidate to the front. An unfinished pass still counts, as it begins with
/// the best of the pass before.
void search_pass(Search& search, std::vector<Candidate>& candidates, int depth,
                 const Budget& budget) {
  int best = -infinite_score;
  for (auto next = candidates.begin(); next != candidates.end(); ++next) {
    const int alpha = shifted(best, -next->liking);
    const bool is_first = next == candidates.begin();
    int score = search.score(next->move, depth, alpha, is_first ? infinite_score : alpha + 1);
    if (!is_first && score > alpha) score = search.score(next->move, depth, alpha, infinite_score);
    if (budget.is_exhausted()) return;
    next->score = shifted(score, next->liking);
    if (score > alpha) {
      best = next->score;
      std::rotate(candidates.begin(), next, next + 1);
    }
  }
}

constexpr std::uint64_t most_buckets = 1 << 17;  // 8 MB

/// The table counts the distance to a win from the position, and the search from the root.
constexpr int nearer(int score, int moves) {
  if (!is_proved(score)) return score;
  return score > 0 ? score + moves : score - moves;
}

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

Move deepen(Search& search, std::span<const Move> moves, const Strength& strength,
            const Budget& budget, Random& random) {
  std::vector<Candidate> candidates;
  for (const Move move : moves) {
    candidates.push_back({move, random.below(strength.whim + 1)});
    // Shuffled, so that the seed also chooses among equally quick wins and equally slow losses.
    std::swap(candidates.back(), candidates[random.below(static_cast<int>(candidates.size()))]);
  }
  for (int depth = 1; depth <= strength.depth && candidates.size() > 1; ++depth) {
    search_pass(search, candidates, depth, budget);
    if (budget.is_half_spent() || is_proved(candidates.front().score)) break;
    std::erase_if(candidates, is_lost);
  }
  return candidates.front().move;
}

void Table::reset(std::uint64_t nodes) {
  const std::size_t size = std::bit_ceil(std::min(nodes / 8, most_buckets));
  if (size != buckets_.size() || ++generation_ == 0) {
    buckets_.assign(size, {});
    generation_ = 1;
  }
}

Table::Advice Table::probe(const Key& key, const Window& window) const {
  for (const Entry& entry : buckets_[slot(key)].entries) {
    if (entry.generation != generation_ || entry.key != key) continue;
    const int lower = nearer(entry.lower, -window.ply);
    const int upper = nearer(entry.upper, -window.ply);
    if (entry.depth >= window.depth) {
      if (lower >= window.beta || lower == upper) return {lower, entry.move};
      if (upper <= window.alpha) return {upper, entry.move};
    }
    return {std::nullopt, entry.move};
  }
  return {};
}

void Table::store(const Key& key, const Window& window, int score, int move) {
  auto& [deepest, newest] = buckets_[slot(key)].entries;
  const bool displaces =
      deepest.generation != generation_ || deepest.key == key || deepest.depth <= window.depth;
  // Far enough out that no distance from the root brings it into a window.
  constexpr int unbounded = infinite_score + max_moves;
  const int stored = nearer(score, window.ply);
  (displaces ? deepest : newest) = {
      .key = key,
      .lower = static_cast<std::int16_t>(score > window.alpha ? stored : -unbounded),
      .upper = static_cast<std::int16_t>(score < window.beta ? stored : unbounded),
      .depth = static_cast<std::uint8_t>(window.depth),
      .move = static_cast<std::uint8_t>(move),
      .generation = generation_,
  };
}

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
