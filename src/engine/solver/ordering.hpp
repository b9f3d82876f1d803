// Which move to try first. A good guess is half of it; the other half is making the same guess in
// similar positions, because then the branches of a proof run into each other and share entries.
#pragma once

#include <climits>

#include "engine/solver/node.hpp"
#include "engine/solver/weights.hpp"

namespace connect4::solver {
namespace {

/// The moves of one node, by priority.
template <class Shape>
class MoveQueue {
 public:
  static constexpr int absent = INT_MIN;

  /// The column rides in the low bits, so that finding the best move is a plain maximum.
  void set(int column, int priority) { entries_[column] = priority * Shape::max_columns + column; }
  void keep_if(int column, bool keep) { entries_[column] = keep ? entries_[column] : absent; }
  void postpone(int column) { set(column, -(1 << 20)); }

  int best(const Shape& shape) const {
    int top = absent;
#pragma GCC unroll 7
    for (int x = 0; x < shape.width; ++x) top = entries_[x] > top ? entries_[x] : top;
    return top & (Shape::max_columns - 1);
  }

 private:
  std::array<int, Shape::max_columns> entries_;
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
          placement_[side][x * shape.stride + y] = weights[side][placement(from_centre, y)];
        }
      }
    }
  }

  /// Gives every column a priority; those of unplayable ones mean nothing.
  template <int Side>
  void rank(const Shape& shape, const Node<Word>& node, const Brood& children,
            MoveQueue<Shape>& queue) const {
    if ((children.playable & (children.playable - 1)) == 0) {
      for (int x = 0; x < shape.width; ++x) queue.set(x, 0);
      return;
    }
    typename Brood::Row merits;
    for (int x = 0; x < shape.width; x += Lanes::size) {
      const bool idle = Lanes::size == 1 && (children.playable >> x & 1) == 0;
      Brood::save(merits[x], idle ? Cells{} : merit(shape, weights_[Side], node, children, x));
    }
    const Word tops = node.occupied + shape.bottom;
    const Lessons& lessons = lessons_[Side][is_early(node)];
    const Scores& answers = lessons.answers[node.last_cell];
#pragma GCC unroll 7
    for (int x = 0; x < shape.width; ++x) {
      const int cell = x * shape.stride + lowest_bit(tops >> (x * shape.stride));
      queue.set(x, static_cast<int>(merits[x]) + placement_[Side][cell] + lessons.cells[cell] +
                       answers[cell]);
    }
  }

  /// Learns from a node where the move to cell `tried` came first, but `better` made the cut-off.
  void correct(const Node<Word>& node, int tried, int better) {
    Lessons& lessons = lessons_[node.free_cells % 2][is_early(node)];
    // Early nodes are rarer, so each counts for more.
    shift(lessons.cells, tried, better, is_early(node) ? 4 * cell_step : cell_step);
    shift(lessons.answers[node.last_cell], tried, better, answer_step);
  }

  void forget() {
    lessons_ = {};
  }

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
  static bool is_early(const Node<Word>& node) {
    return node.free_cells > 26;
  }

  /// Steps shrink as a score nears the limit, so that old lessons fade.
  static void shift(Scores& scores, int from, int to, int step) {
    scores[from] -= step + scores[from] * step / learnt_limit;
    scores[to] += step - scores[to] * step / learnt_limit;
  }

  static Cells merit(const Shape& shape, const FeatureWeights& weights, const Node<Word>& node,
                     const Brood& children, int x) {
    const auto weigh = [&](Feature feature, Cells cells) {
      return Lanes::times(Lanes::count(cells), weights[feature]);
    };
    const Cells move = node.moves & Brood::load(shape.columns[x]);
    const Cells made = Brood::load(children.threats[x]);
    const Cells landing = landing_cells(shape, node.occupied | move);
    const Cells usable = made & ~landing & up_to_lowest(shape, node.enemy_threats);
    return weigh(UpperThreats, usable & shape.upper_rows) +
           weigh(LowerThreats, usable & ~shape.upper_rows) +
           weigh(StackedThreats, made & (made >> 1)) + weigh(NearThreats, made & (landing << 1)) +
           weigh(SpoiltThreat, move & (node.own_threats >> 1)) +
           weigh(Replies, Brood::load(children.replies[x])) +
           weigh(EnemyLines, Brood::load(children.enemy_lines[x])) +
           weigh(FollowsUp, move & (Word{2} << node.last_cell)) +
           line_merit(shape, weights, node, move);
  }

  static Cells line_merit(const Shape& shape, const FeatureWeights& weights, const Node<Word>& node,
                          Cells move) {
    const Word enemy = node.own ^ node.occupied;
    Cells blocked{};
    Cells extended{};
#pragma GCC unroll 3
    for (const int step : slants(shape)) {
      const Cells through = lines_touching(shape, move, step);
      const Word begun =
          lines_within(shape, shape.board & ~enemy, step) & lines_touching(shape, node.own, step);
      blocked += Lanes::count(through & lines_within(shape, shape.board & ~node.own, step));
      extended += Lanes::count(through & begun);
    }
    return Lanes::times(blocked, weights[LinesBlocked]) +
           Lanes::times(extended, weights[LinesExtended]);
  }

  Weights weights_;
  std::array<Scores, 2> placement_{};
  std::array<std::array<Lessons, 2>, 2> lessons_{};
};

}  // namespace
}  // namespace connect4::solver
