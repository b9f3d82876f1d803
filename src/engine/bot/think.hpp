// The two searches, and the way from a game to the one that suits its rules.
#pragma once

#include <array>
#include <vector>

#include "engine/bot/search.hpp"
#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4::bot {

/// Negamax for games in which the players only ever drop, on bare bitboards.
template <class Word>
class DropSearch final : public Search {
 public:
  DropSearch(const Lines<Word>& lines, const State& root, Table& table, Budget& budget,
             Lore lore = Lore::OddAndEven)
      : lines_(lines), root_(sides_of(lines, root)), table_(table), budget_(budget), lore_(lore) {
    for (int i = 0; i < lines.geometry().width(); ++i) {
      centre_first_[i] = lines.column(lines.geometry().column_from_centre(i));
    }
  }

  int score(Move move, int depth, int alpha, int beta) override {
    const Word cell = lines_.landing_cells(root_.occupied()) & lines_.column(move.column);
    if ((cell & root_.own_threats) != 0) return win_in(1);
    const Node next = after(root_, cell);
    if (can_drop_to_win(lines_, next)) return -win_in(2);
    return -negamax(next, {depth - 1, 1, -beta, -alpha});
  }

 private:
  using Node = Sides<Word>;

  struct Child {
    Word cell;
    Word threats;  ///< The mover's, once the disc is in.
    int number;
  };

  Word threats_after(const Node& node, Word cell) const {
    return lines_.completing_cells(node.own | cell) & ~(node.occupied() | cell);
  }

  static Node after(const Node& node, Word cell, Word threats) {
    return {node.theirs, node.own | cell, node.their_threats & ~cell, threats};
  }

  Node after(const Node& node, Word cell) const {
    return after(node, cell, threats_after(node, cell));
  }

  /// The table's move, then those that leave the most threats, then the most central.
  Ranking<Child, max_side> children(const Node& node, Word cells, int first) const {
    Ranking<Child, max_side> ranking;
    for (int i = 0; i < lines_.geometry().width(); ++i) {
      const Word cell = cells & centre_first_[i];
      if (cell == 0) continue;
      const Word threats = threats_after(node, cell);
      // Playing under a threat of one's own gives it away.
      const int merit = (cell << 1 & node.own_threats) != 0 ? -1 : count(threats);
      ranking.add({cell, threats, i}, i == first ? infinite_score : merit);
    }
    return ranking;
  }

  int judge(const Node& node) const {
    return lore_ == Lore::OddAndEven ? drop_only_score(lines_, node)
                                     : shape_score(lines_, node) + threat_score(node);
  }

  /// Only safe cells are ever played, so the player to move never has a win in one.
  int negamax(const Node& node, const Window& window) {
    budget_.spend();
    const auto [depth, ply, alpha, beta] = window;
    const Word landing = lines_.landing_cells(node.occupied());
    if (landing == 0) return 0;
    const Word cells = safe_cells(landing, node.their_threats);
    if (cells == 0) return -win_in(ply + 2);
    // A forced move costs no depth, so a run of threats is followed to its end.
    if (!several(cells)) return -negamax(after(node, cells), {depth, ply + 1, -beta, -alpha});
    if (depth <= 0) return judge(node);
    if (win_in(ply + 3) <= alpha) return alpha;
    return best_of(node, cells, window);
  }

  int best_of(const Node& node, Word cells, const Window& window) {
    const Key key = board_key(node.own, node.occupied());
    const Table::Advice advice = table_.probe(key, window);
    if (advice.score) return *advice.score;
    int best = -infinite_score;
    int best_number = Table::no_move;
    for (const auto& [child, merit] : children(node, cells, advice.move)) {
      const Node next = after(node, child.cell, child.threats);
      const int score = scout(window, best, [&](int alpha, int beta) {
        return -negamax(next, {window.depth - 1, window.ply + 1, -beta, -alpha});
      });
      if (budget_.is_exhausted()) return 0;
      if (score > best) {
        best = score;
        best_number = child.number;
      }
      if (best >= window.beta) break;
    }
    table_.store(key, window, best, best_number);
    return best;
  }

  Lines<Word> lines_;
  Node root_;
  std::array<Word, max_side> centre_first_{};
  Table& table_;
  Budget& budget_;
  Lore lore_;
};

/// Negamax for any rule set. It plays through the Referee, so a turn may be several moves, a move
/// may lose, and a position may come round again.
class TurnSearch final : public Search {
 public:
  TurnSearch(const Game& game, Table& table, Budget& budget);

  int score(Move move, int depth, int alpha, int beta) override;

 private:
  using Order = Ranking<int, MoveList::capacity>;

  int score_move(const State& state, Move move, const Window& window);
  int negamax(const State& state, const Window& window);
  int best_of(const State& state, const Window& window);
  Order ordered_moves(const State& state, const Window& window, int first);
  int judge(const State& state, Player player) const;
  int& cutoffs(const State& state, int number);

  bool has_occurred(const State& state) const;
  void enter(const State& state);
  void leave();

  Referee referee_;
  Table& table_;
  Budget& budget_;
  State root_;
  /// The game so far, and then the line being searched.
  std::vector<State> path_;
  /// How many states of the path have each short hash; most look-ups end at a zero here.
  std::array<std::uint16_t, 4096> on_path_{};
  /// How often each move has refuted others, by its number, and then by player and by whether it
  /// begins a turn. It has a row for every move of the variant, whatever kinds those are.
  std::vector<std::array<int, 4>> cutoffs_;
};

/// A node takes about twice as long on a board that needs 128 bits.
int board_cost(const Game& game);

/// The strength with its nodes cut to take as long as in Classic, and with the first moves chosen
/// more freely, so that no one line can be learnt by heart.
Strength fitted_to(const Game& game, Strength strength);

/// One seed gives unrelated numbers in different positions.
Random random_for(const Game& game, std::uint64_t seed);

/// Calls the function with a Search from the game's position.
template <class Function>
auto with_search(const Game& game, Lore lore, Table& table, Budget& budget, Function function) {
  const Referee referee(game.rules());
  if (!referee.rule_set().is_drop_only()) {
    TurnSearch turns(game, table, budget);
    return function(turns);
  }
  return with_lines(referee.geometry(), [&](const auto& lines) {
    DropSearch drops(lines, Referee::history_of(game).back(), table, budget, lore);
    return function(drops);
  });
}

/// The best of these moves, by a search that starts from an empty table.
Move think(const Game& game, std::span<const Move> moves, Strength strength, Table& table,
           Budget& budget, Random& random);

}  // namespace connect4::bot
