// The moves that are proved: by the prover in games of drops and pops, and by the solver in games
// of drops alone.
#include <map>

#include "engine/bot/levels.hpp"
#include "engine/bot/search.hpp"
#include "engine/bot/think.hpp"
#include "engine/rules/evaluation.hpp"
#include "engine/rules/random.hpp"
#include "engine/solver/scorer.hpp"

namespace connect4::bot {
namespace {

/// In the attacker's own moves.
constexpr int longest_win = 12;
/// Enough for each step of the first player's win on the usual board.
constexpr std::uint64_t proof_nodes = 4'000'000;

/// The positions that would draw the game by coming up once more, as the attacker's discs and the
/// defender's, by whose turn it is.
struct Repeats {
  using Boards = std::vector<std::pair<Bits, Bits>>;
  Boards attacking;
  Boards defending;

  explicit Repeats(std::span<const State> history) {
    const Player attacker = history.back().to_move;
    std::map<Key, int> seen;
    for (const State& state : history) {
      if (++seen[key_of(state)] != 2) continue;
      (state.to_move == attacker ? attacking : defending)
          .emplace_back(state.discs[index(attacker)], state.discs[index(opponent(attacker))]);
    }
  }

  static bool holds(const Boards& boards, Bits attacker, Bits defender) {
    return std::ranges::find(boards, std::pair(attacker, defender)) != boards.end();
  }
};

/// The attacker's discs only ever grow in number, so no position comes round again within a
/// proof, and whether one draws depends only on the game before it.
template <class Word>
class Prover {
 public:
  Prover(const Lines<Word>& lines, const Repeats& repeats, Table& table, Budget& budget)
      : lines_(lines), repeats_(repeats), table_(table), budget_(budget) {}

  /// The column of a drop that wins within so many moves, itself included.
  std::optional<int> winning_drop(Word attacker, Word defender, int moves) {
    for (const auto& [x, merit] : safe_drops(attacker, defender, moves > 2)) {
      const Word cell = lines_.landing_cells(attacker | defender) & lines_.column(x);
      if (!escapes(attacker | cell, defender, moves - 1)) return x;
    }
    return std::nullopt;
  }

  bool wins_at_once(Word own, Word theirs) const {
    const Word completing = lines_.completing_cells(own);
    if ((completing & lines_.landing_cells(own | theirs)) != 0) return true;
    const Word hopes = sinking_threats(lines_, own, completing);
    for (int x = 0; hopes != 0 && x < lines_.geometry().width(); ++x) {
      const Word column = lines_.column(x);
      if ((hopes & column) != 0 && lines_.geometry().has_line(sunk(own, column))) return true;
    }
    return false;
  }

 private:
  /// The columns where a drop does not let the other player drop to win; if `ranked`, the most
  /// promising first.
  Ranking<int, max_side> safe_drops(Word own, Word theirs, bool ranked) const {
    const Word threats = lines_.completing_cells(theirs) & ~(own | theirs);
    const Word cells = safe_cells(lines_.landing_cells(own | theirs), threats);
    Ranking<int, max_side> drops;
    for (int i = 0; i < lines_.geometry().width(); ++i) {
      const int x = lines_.geometry().column_from_centre(i);
      const Word cell = cells & lines_.column(x);
      if (cell != 0) drops.add(x, ranked && cell != cells ? merit_of(own | cell, theirs) : 0);
    }
    return drops;
  }

  int merit_of(Word own, Word theirs) const {
    const Sides<Word> sides{own, theirs, lines_.completing_cells(own) & ~own, 0};
    return shape_score(lines_, sides) + threat_score(sides);
  }

  /// With the attacker to move. Once the budget is exhausted, nothing more is proved.
  bool wins(Word attacker, Word defender, int moves) {
    budget_.spend();
    if (Repeats::holds(repeats_.attacking, attacker, defender)) return false;
    if (wins_at_once(attacker, defender)) return true;
    if (moves == 1 || budget_.is_exhausted()) return false;
    if (moves == 2) return winning_drop(attacker, defender, moves).has_value();
    // To the table, a win within n moves is a score of at least win_in(n), whatever the depth.
    const Key key = board_key(attacker, attacker | defender);
    Window window{.depth = 0, .ply = 0, .alpha = win_in(moves) - 1, .beta = win_in(moves)};
    if (const auto known = table_.probe(key, window).score) return *known >= window.beta;
    const bool won = winning_drop(attacker, defender, moves).has_value();
    window.depth = moves;
    table_.store(key, window, won ? window.beta : window.alpha, Table::no_move);
    return won;
  }

  /// With the defender to move.
  bool escapes(Word attacker, Word defender, int moves) {
    budget_.spend();
    if (moves == 1 && !wins_at_once(attacker, defender)) return true;
    if (Repeats::holds(repeats_.defending, attacker, defender)) return true;
    const Word landing = lines_.landing_cells(attacker | defender);
    if (landing == 0 || wins_at_once(defender, attacker)) return true;
    for (const auto& [x, merit] : safe_drops(defender, attacker, moves > 1)) {
      if (!wins(attacker, defender | (landing & lines_.column(x)), moves)) return true;
    }
    for (int x = 0; x < lines_.geometry().width(); ++x) {
      const Word column = lines_.column(x);
      if ((defender & column & lines_.bottom()) == 0) continue;
      const Word lowered = sunk(attacker, column);
      if (lines_.geometry().has_line(lowered)) continue;
      if (!wins(lowered, sunk(defender, column), moves)) return true;
    }
    return false;
  }

  Lines<Word> lines_;
  const Repeats& repeats_;
  Table& table_;
  Budget& budget_;
};

template <class Word>
std::optional<Move> quickest_win(const Lines<Word>& lines, std::span<const State> history,
                                 Table& table, Budget& budget) {
  const Repeats repeats(history);
  Prover prover(lines, repeats, table, budget);
  const Sides<Word> sides = sides_of(lines, history.back());
  // The win must also come before the game is drawn for its length.
  const int plies_left = max_moves + 1 - static_cast<int>(history.size());
  const int most_moves = std::min(longest_win, (plies_left + 1) / 2);
  for (int moves = 2; moves <= most_moves && !budget.is_exhausted(); ++moves) {
    if (const auto x = prover.winning_drop(sides.own, sides.theirs, moves)) return drop(*x);
  }
  return std::nullopt;
}

using solver::Scorer;

constexpr std::size_t table_megabytes = 32;

// Every limit is in nodes, and every move starts with empty tables, so that a seed replays.
/// For showing that a second move is as good as the first.
constexpr std::uint64_t rival_nodes = 100'000;
/// For showing that one reply is a mistake.
constexpr std::uint64_t mistake_nodes = 4'000;
/// Where 8x7's book ends: for finding the quickest win, and then, far more than it takes, any win.
constexpr std::uint64_t quickest_win_nodes = 1'000'000;
constexpr std::uint64_t any_win_nodes = 20'000'000;

/// Whether the player to move has kept to the book, which then leaves only positions that are
/// solved in good time. The standard board's book allows every move.
bool has_kept_to(const solver::Book& book, const Game& game) {
  if (book.records().empty() || book.is_only_wins()) return false;
  for (int played = game.length() - 2; played >= 0; played -= 2) {
    const auto entry = book.find(solver::board_of(game.position_after(played)));
    // An entry without a score lies beyond the strategy, where any move will do.
    if (entry && entry->score && entry->column && entry->column != game.moves()[played].column)
      return false;
  }
  return true;
}

/// Whether the player to move took the last win that such a book offered them.
bool took_a_win_from(const solver::Book& book, const Game& game) {
  for (int played = game.length() - 2; book.is_only_wins() && played >= 0; played -= 2) {
    if (const auto entry = book.find(solver::board_of(game.position_after(played))))
      return entry->column == game.moves()[played].column;
  }
  return false;
}

/// A win is far quicker to prove than the quickest win.
std::optional<Choice> any_win(const Position& position, const std::stop_token& stop) {
  solver::SharedState shared(position.rules(), {.table_megabytes = table_megabytes});
  Scorer scorer(shared, {.stop = stop, .nodes = any_win_nodes});
  const std::optional<int> column = scorer.move_scoring(position, 1);
  if (!column) return std::nullopt;
  return Choice{.move = drop(*column), .exact = true, .nodes = scorer.nodes()};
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

std::optional<Choice> proved_win(const Game& game, Table& table, const std::stop_token& stop) {
  const Referee referee(game.rules());
  if (!referee.rule_set().is_drop_or_pop()) return std::nullopt;
  const State& state = Referee::history_of(game).back();
  for (const Move move : referee.legal_moves(state)) {
    if (referee.after(state, move).outcome == win_for(state.to_move)) return Choice{move, true};
  }
  // This proof is seven proofs long, so it is left to a test, which tries every defence.
  if (game.length() == 0 && game.rules() == Rules("popout")) return Choice{drop(3), true};
  table.reset(proof_nodes);
  Budget budget(proof_nodes / board_cost(game), stop);
  const std::optional<Move> move = with_lines(referee.geometry(), [&](const auto& lines) {
    return quickest_win(lines, Referee::history_of(game), table, budget);
  });
  if (!move) return std::nullopt;
  return Choice{.move = *move, .exact = true, .nodes = budget.spent()};
}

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
  const bool is_won = took_a_win_from(book, game);
  const std::uint64_t nodes = has_kept_to(book, game) ? SolveLimits().nodes
                              : is_won                ? quickest_win_nodes
                                                      : solving_nodes(game);
  const Findings found = find_best_moves(position, {.stop = stop, .nodes = nodes});
  if (found.moves.empty()) return is_won ? any_win(position, stop) : std::nullopt;
  const Random random(scramble(seed) + static_cast<std::uint64_t>(board.own + board.occupied));
  return Choice{.move = draw(found.moves, random), .exact = true, .nodes = found.nodes};
}

}  // namespace connect4::bot
