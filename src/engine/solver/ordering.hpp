// Which move to try first. A good guess is half of it; the other half is making the same guess in
// similar positions, because then the branches of a proof run into each other and share entries.
#pragma once

#include <algorithm>
#include <climits>

#include "engine/solver/node.hpp"
#include "engine/solver/searcher.hpp"

namespace connect4::solver {
namespace {

/// The children of one node that are still to be searched, by priority.
class MoveQueue {
 public:
  MoveQueue() { entries_.fill(absent); }

  bool empty() const { return top_ == absent; }
  int best() const { return top_ & child_mask; }

  /// The child's number rides in the low bits, so that finding the best is a plain maximum.
  void set_if(bool wanted, int child, int priority) {
    entries_[child] = wanted ? priority * (child_mask + 1) + child : absent;
    top_ = std::max(top_, entries_[child]);
  }
  void drop_best() { replace_best(absent); }
  void postpone_best() { replace_best(postponed + best()); }
  bool is_best_postponed() const { return top_ <= postponed + child_mask; }

 private:
  static constexpr int child_mask = 15;
  static constexpr int absent = INT_MIN;
  static constexpr int postponed = INT_MIN / 2;

  void replace_best(int entry) {
    entries_[best()] = entry;
    top_ = absent;
#pragma GCC unroll 10
    for (const int other : entries_) top_ = other > top_ ? other : top_;
  }

  std::array<int, max_side> entries_;
  int top_ = absent;
};

template <class Shape, class Lanes>
class Ordering {
 public:
  using Word = typename Shape::Word;
  using Cells = typename Lanes::Cells;
  using Brood = Children<Shape, Lanes>;

  Ordering(const Shape& shape, const Weights& weights) : weights_(weights) {
    for (int side = 0; side < 2; ++side) {
      for (int x = 0; x < shape.width; ++x) {
        for (int y = 0; y < shape.height; ++y) {
          const int from_side = 2 * x < shape.width ? x : shape.width - 1 - x;
          const int from_centre = (shape.width - 1) / 2 - from_side;
          placement_[side][x * shape.stride + y] = weights[side].cells[placement(from_centre, y)];
        }
      }
    }
  }

  /// What the features make of each child.
  template <int Side>
  void weigh(const Shape& shape, const Node<Word>& node, const Brood& children, int target,
             typename Brood::Row& merits) const {
    const FeatureWeights& weights = weights_[Side].features[target > 0 ? 1 : 0];
    int i = 0;
    do {
      Brood::save(merits[i], threat_merit(shape, weights, node, children, i) +
                                 line_merit(shape, weights, node, Brood::load(children.moves[i])));
      i += Lanes::size;
    } while (i < children.size);
  }

  /// What the cell itself is worth, and how it has fared.
  int cell_merit(int side, const Node<Word>& node, int cell) const {
    const Lessons& lessons = lessons_[side][is_early(node)];
    return placement_[side][cell] + lessons.cells[cell] + lessons.answers[node.last_cell][cell];
  }

  /// Learns from a node where the move to cell `tried` came first, but `better` made the cut-off.
  void correct(const Node<Word>& node, int tried, int better) {
    Lessons& lessons = lessons_[node.free_cells % 2][is_early(node)];
    // Early nodes are rarer, so each counts for more.
    shift(lessons.cells, tried, better, is_early(node) ? 4 * cell_step : cell_step);
    shift(lessons.answers[node.last_cell], tried, better, answer_step);
  }

  void forget() { lessons_ = {}; }

 private:
  using Scores = std::array<std::int16_t, Shape::max_bits>;

  /// How each cell has fared in this search, and how it has fared as the answer to each other.
  struct Lessons {
    Scores cells;
    std::array<Scores, Shape::max_bits> answers;
  };

  static constexpr int learnt_limit = 256;
  static constexpr int cell_step = 3;
  static constexpr int answer_step = 24;

  /// The opening keeps its own lessons, or the countless endings would drown them.
  static bool is_early(const Node<Word>& node) { return node.free_cells > 26; }

  /// Steps shrink as a score nears the limit, so that old lessons fade.
  static void shift(Scores& scores, int from, int to, int step) {
    scores[from] -= step + scores[from] * step / learnt_limit;
    scores[to] += step - scores[to] * step / learnt_limit;
  }

  static Cells threat_merit(const Shape& shape, const FeatureWeights& weights,
                            const Node<Word>& node, const Brood& children, int i) {
    const auto each = [&](Feature feature, Cells cells) {
      return Lanes::times(Lanes::count(cells), weights[feature]);
    };
    const auto any = [&](Feature feature, Cells cells) {
      return cells != 0 ? Cells{} + static_cast<unsigned>(weights[feature]) : Cells{};
    };
    const Cells move = Brood::load(children.moves[i]);
    const Cells made = Brood::load(children.threats[i]);
    const Cells landing = landing_cells(shape, node.occupied | move);
    const Cells usable = made & ~landing & up_to_lowest(shape, node.enemy_threats);
    return each(UpperThreats, usable & shape.upper_rows) +
           each(LowerThreats, usable & ~shape.upper_rows) +
           any(StackedThreat, made & under(shape, made)) +
           any(NearThreat, landing & under(shape, made)) +
           any(SpoiltThreat, move & under(shape, node.own_threats)) + any(Forcing, made & landing) +
           each(Replies, Brood::load(children.replies[i])) +
           each(EnemyLines, Brood::load(children.enemy_lines[i]));
  }

  static Cells line_merit(const Shape& shape, const FeatureWeights& weights, const Node<Word>& node,
                          Cells move) {
    const Word enemy = node.own ^ node.occupied;
    Cells blocked{};
    Cells extended{};
    Cells pairs{};
#pragma GCC unroll 3
    for (const Direction direction : slants) {
      const Cells through = lines_touching(shape, move, direction);
      const Word theirs = lines_within(shape, shape.board & ~node.own, direction);
      const Word begun = lines_within(shape, shape.board & ~enemy, direction) &
                         lines_touching(shape, node.own, direction);
      // Lines of two slants can start at the move. A row apart, one count serves for all three.
      blocked = blocked << 1 | (through & theirs);
      extended = extended << 1 | (through & begun);
      if (shape.connect <= 4) continue;
      pairs = pairs << 1 | (through & theirs & lines_half_made(shape, enemy, direction));
    }
    return Lanes::times(Lanes::count(blocked), weights[LinesBlocked]) +
           Lanes::times(Lanes::count(extended), weights[LinesExtended]) +
           (shape.connect <= 4 ? Cells{}
                               : Lanes::times(Lanes::count(pairs), weights[PairsBlocked]));
  }

  Weights weights_;
  std::array<Scores, 2> placement_{};
  std::array<std::array<Lessons, 2>, 2> lessons_{};
};

}  // namespace
}  // namespace connect4::solver
