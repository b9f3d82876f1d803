// Negamax with a null window: every node answers whether its score reaches a target.
//
// This header and those that it is built from are compiled once for each instruction set. Their
// namespaces are unnamed, or the linker could hand an AVX-512 copy to the portable search.
#pragma once

#include "engine/solver/memory.hpp"
#include "engine/solver/ordering.hpp"
#include "engine/solver/searcher.hpp"

namespace connect4::solver {
namespace {

template <class Shape, class Lanes>
class Search final : public Searcher {
 public:
  Search(const Geometry& geometry, const Weights& weights)
      : shape_(geometry), ordering_(shape_, weights) {}

  void forget_lessons() override { ordering_.forget(); }
  void learn_from(const Searcher& other) override {
    ordering_ = static_cast<const Search&>(other).ordering_;
  }

  [[gnu::flatten]] std::optional<Answer> ask(const Question& question, Watcher& watcher) override {
    memory_.share(*question.table);
    busy_ = question.busy;
    watcher_ = &watcher;
    abandoned_ = false;
    nodes_ = 0;
    const int bound = search_root(root(question.board), question.target);
    if (abandoned_) return std::nullopt;
    watcher.visited(nodes_ % report_interval);
    return Answer{bound, cut_column_};
  }

 private:
  using Word = typename Shape::Word;
  using Key = typename Memory<Word>::Key;
  using Brood = Children<Shape, Lanes>;

  static constexpr std::uint64_t report_interval = 1024;
  /// Threads divide only large subtrees: small ones repeat work in each thread's private table.
  static constexpr int min_shared_free_cells = 23;
  static_assert(min_shared_free_cells > Memory<Word>::late_free_cells);
  static constexpr int infinity = 1000;

  /// The work in hand at one node.
  struct Agenda {
    std::array<Key, Shape::max_columns> keys;
    MoveQueue<Shape> queue;
    ColumnSet open = 0;       ///< The moves still to be settled.
    ColumnSet postponed = 0;  ///< Those put off once because another thread was there.
    int best = -infinity;     ///< The highest bound among the settled ones.
  };

  Node<Word> root(const Board& board) const {
    const Word own = shape_.import(board.own);
    const Word occupied = shape_.import(board.occupied);
    const Word enemy_threats = threats(shape_, own ^ occupied, occupied);
    return {.own = own,
            .occupied = occupied,
            .own_threats = threats(shape_, own, occupied),
            .enemy_threats = enemy_threats,
            .moves = safe_moves(shape_, occupied, enemy_threats),
            .free_cells = shape_.width * shape_.height - count(board.occupied),
            .last_cell = shape_.height};
  }

  /// Only the root can have an immediate win or no safe move: the search never plays into those.
  int search_root(const Node<Word>& node, int target) {
    const Word landing = landing_cells(shape_, node.occupied);
    if (const Word wins = node.own_threats & landing) {
      return cut(first_column(wins), win_score(node.free_cells));
    }
    if (node.moves == 0) return cut(first_column(landing), -win_score(node.free_cells - 1));
    cut_column_ = first_column(node.moves);
    const Key key = key_of(node.own, node.occupied, node.free_cells);
    return node.free_cells % 2 == 0 ? search<0>(node, key, target) : search<1>(node, key, target);
  }

  /// `Side` is the parity of the free cells. One side is usually proving and the other being
  /// refuted, so a copy of the code for each also makes its branches easier to predict.
  template <int Side>
  [[gnu::flatten, gnu::noinline]] int search(const Node<Word>& node, Key key, int target) {
    if (++nodes_ % report_interval == 0 && !watcher_->visited(report_interval)) {
      abandoned_ = true;
      return 0;
    }
    if (node.free_cells <= 2) return 0;
    if (const int least = -win_score(node.free_cells - 3); least >= target) return least;

    Brood children;
    children.template expand<Side == 0>(shape_, node);
    if (children.unanswerable != 0) {
      return cut(__builtin_ctz(children.unanswerable), win_score(node.free_cells - 2));
    }
    if (const int most = win_score(node.free_cells - 4); most < target) return most;
    for (ColumnSet rest = children.secured; rest != 0; rest &= rest - 1) {
      const int column = __builtin_ctz(rest);
      const int secured =
          follow_up_score(shape_, children.sure_lines[column], children.unplayed[column]);
      if (secured >= target) return cut(column, secured);
    }
    // The parent has looked already, but an elder brother's search may have come here since.
    const Bounds known = memory_.find(node.free_cells, key);
    if (known.upper < target) return known.upper;
    // The root must find its move, which the table does not hold.
    if (known.lower >= target && nodes_ > 1) return known.lower;
    return search_children<Side>(node, children, key, target);
  }

  template <int Side>
  int search_children(const Node<Word>& node, const Brood& children, Key key, int target) {
    Agenda agenda;
    // The ranking fills the time that the entries take to arrive.
    fetch_entries(node, agenda);
    ordering_.template rank<Side>(shape_, node, children, agenda.queue);
    if (const int known = consult_table(node, children.playable, agenda, target); known >= target) {
      return known;
    }

    const std::uint64_t start = nodes_;
    int first_cell = -1;
    while (agenda.open != 0) {
      const int column = next_move(node, agenda, first_cell >= 0);
      const Node<Word> child = children.node(shape_, node, column);
      const int score = -visit<1 - Side>(child, agenda.keys[column], 1 - target);
      if (abandoned_) return 0;
      if (score >= target) {
        if (first_cell >= 0) ordering_.correct(node, first_cell, child.last_cell);
        memory_.add(node.free_cells, key, {score, infinity}, nodes_ - start);
        return cut(column, score);
      }
      if (first_cell < 0) first_cell = child.last_cell;
      agenda.best = std::max(agenda.best, score);
    }
    memory_.add(node.free_cells, key, {-infinity, agenda.best}, nodes_ - start);
    return agenda.best;
  }

  /// Columns without a move get a key too, since a test for them would cost more.
  void fetch_entries(const Node<Word>& node, Agenda& agenda) const {
#pragma GCC unroll 7
    for (int x = 0; x < shape_.width; ++x) {
      const Word occupied = node.occupied | (node.moves & shape_.columns[x]);
      agenda.keys[x] = key_of(node.own ^ node.occupied, occupied, node.free_cells - 1);
      memory_.prefetch(node.free_cells - 1, agenda.keys[x]);
    }
  }

  /// Opens the moves that the table does not refute, and returns the most that any is known to
  /// score. One that reaches the target saves searching its elder brothers.
  int consult_table(const Node<Word>& node, ColumnSet playable, Agenda& agenda, int target) {
    agenda.open = playable;
    for (ColumnSet rest = playable; rest != 0; rest &= rest - 1) {
      const int column = __builtin_ctz(rest);
      const Bounds known = -memory_.find(node.free_cells - 1, agenda.keys[column]);
      if (known.lower >= target) return cut(column, known.lower);
      const bool refuted = known.upper < target;
      agenda.open ^= ColumnSet{refuted} << column;
      agenda.best = std::max(agenda.best, refuted ? known.upper : -infinity);
    }
#pragma GCC unroll 7
    for (int x = 0; x < shape_.width; ++x) agenda.queue.keep_if(x, (agenda.open >> x & 1) != 0);
    return -infinity;
  }

  /// All threads search a node's first move together, since it usually settles the node. After
  /// that, each puts off the moves that another is inside (Weill's ABDADA).
  int next_move(const Node<Word>& node, Agenda& agenda, bool after_first) const {
    int column = agenda.queue.best(shape_);
    while (after_first && is_shared(node.free_cells - 1) && (agenda.postponed >> column & 1) == 0 &&
           busy_->contains(Memory<Word>::hash(agenda.keys[column]))) {
      agenda.postponed |= 1U << column;
      agenda.queue.postpone(column);
      column = agenda.queue.best(shape_);
    }
    agenda.queue.keep_if(column, false);
    agenda.open ^= 1U << column;
    return column;
  }

  template <int Side>
  int visit(const Node<Word>& node, Key key, int target) {
    if (!is_shared(node.free_cells)) return search<Side>(node, key, target);
    busy_->enter(Memory<Word>::hash(key));
    const int bound = search<Side>(node, key, target);
    busy_->leave(Memory<Word>::hash(key));
    return bound;
  }

  bool is_shared(int free_cells) const {
    return busy_ != nullptr && free_cells >= min_shared_free_cells;
  }

  /// In each column the sum is the mover's discs plus 2^height - 1, from which both the height
  /// and the discs can be read back.
  Key key_of(Word own, Word occupied, int free_cells) const {
    return Memory<Word>::key(shape_.fold_mirror(own + occupied, free_cells));
  }

  int first_column(Word cells) const {
    return lowest_bit(cells) / shape_.stride;
  }

  /// Notes the move behind a score. The root's is noted last.
  int cut(int column, int score) {
    cut_column_ = column;
    return score;
  }

  Shape shape_;
  Memory<Word> memory_;
  BusySet* busy_ = nullptr;
  Watcher* watcher_ = nullptr;
  std::uint64_t nodes_ = 0;
  int cut_column_ = 0;
  bool abandoned_ = false;
  Ordering<Shape, Lanes> ordering_;
};

/// The search for a board that fits 64 bits.
template <class Lanes>
Searcher* new_narrow_searcher(const Geometry& geometry, const Weights& weights) {
  if (StandardShape::fits(geometry)) return new Search<StandardShape, Lanes>(geometry, weights);
  return new Search<AnyShape<std::uint64_t>, Lanes>(geometry, weights);
}

}  // namespace
}  // namespace connect4::solver
