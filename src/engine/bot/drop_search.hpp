// Negamax for games in which the players only ever drop, on bare bitboards.
#pragma once

#include <array>

#include "engine/bot/ranking.hpp"
#include "engine/bot/table.hpp"
#include "engine/rules/evaluation.hpp"

namespace connect4::bot {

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

}  // namespace connect4::bot
