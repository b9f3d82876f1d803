// Negamax with a null window: every node answers whether its score reaches a target.
//
// This header and those that it is built from are compiled once for each instruction set. Their
// namespaces are unnamed, or the linker could hand an AVX-512 copy to the portable search.
#pragma once

#include <type_traits>

#include "engine/solver/node.hpp"
#include "engine/solver/ordering.hpp"
#include "engine/solver/searcher.hpp"
#include "engine/solver/table.hpp"

namespace connect4::solver {
namespace {

/// Whether a node goes in the private table.
constexpr bool is_late(int free_cells, int target) {
  return free_cells <= 18 || plies_to_settle(free_cells, target) <= 12;
}

/// What one searcher remembers. Waiting for the large shared table would take most of the time,
/// and most nodes are near the end of the search, where an entry is soon used or never. So those
/// go to a private table that stays in the processor's cache, where the newest entry always wins.
template <class Shape>
class Memory {
  using Word = typename Shape::Word;
  using Code = std::conditional_t<Shape::has_spare_row, Word, Bits>;
  using Shared = Table<Code, 4>;
  using Private = Table<Code, 1>;

 public:
  using Key = typename Shared::Key;

  static std::uint64_t hash(Key key) { return Shared::hash(key); }

  /// Mirror images share an entry. Mirroring takes time, so unless it is a single instruction it
  /// is done only if the two images can both arise from the root.
  void begin(const Shape& shape, const Pages& pages, const Node<Word>& root) {
    shared_ = Shared(pages.data(), pages.size());
    folds_ = (mirrored(shape, root.own) & (root.own ^ root.occupied)) == 0;
  }

  Key key(const Shape& shape, Word own, Word occupied) const {
    if constexpr (Shape::has_spare_row) {
      // In each column the sum is the mover's discs plus 2^height - 1, from which both the height
      // and the discs can be read back.
      const Word sum = own + occupied;
      const bool folds = shape.stride == 8 || folds_;
      return Shared::key(folds ? std::min(sum, mirrored(shape, sum)) : sum);
    } else {
      const Bits code = packed_code(shape, own, occupied);
      if (!folds_) return Shared::key(code);
      return Shared::key(
          std::min(code, packed_code(shape, mirrored(shape, own), mirrored(shape, occupied))));
    }
  }

  void prefetch(bool late, Key key) const { late ? late_.prefetch(key) : shared_.prefetch(key); }
  Bounds find(bool late, Key key) const { return late ? late_.find(key) : shared_.find(key); }
  void add(bool late, Key key, Bounds bounds, std::uint64_t nodes) const {
    late ? late_.add(key, bounds, nodes) : shared_.add(key, bounds, nodes);
  }

 private:
  static_assert(Shared::min_bytes <= Pages::min_bytes);

  /// The landing cells mark the heights. A full column has none, so the high word names those: the
  /// top row, with its right half folded in between the cells of the left.
  static Bits packed_code(const Shape& shape, Word own, Word occupied) {
    const Word full = occupied & shape.top;
    const int half = (shape.width + 1) / 2 * shape.stride;
    return Bits{(full & ((Word{1} << half) - 1)) | full >> (half + 1)} << 64 | own |
           landing_cells(shape, occupied);
  }

  Pages pages_{Private::min_bytes};
  Private late_{pages_.data(), Private::min_bytes};
  Shared shared_;
  bool folds_ = false;
};

template <class Shape, class Lanes>
class Search final : public Searcher {
 public:
  Search(const Geometry& geometry, const Weights& weights)
      : shape_(geometry), ordering_(shape_, weights) {}

  void forget_lessons() override { ordering_.forget(); }
  void learn_from(const Searcher& other) override {
    ordering_ = static_cast<const Search&>(other).ordering_;
  }

  std::optional<Answer> ask(const ScoreTest& question, Watcher& watcher) override {
    const Node<Word> node = root(question.board);
    memory_.begin(shape_, *question.table, node);
    busy_ = question.busy;
    watcher_ = &watcher;
    abandoned_ = false;
    nodes_ = 0;
    const int bound = search_root(node, question.target);
    if (abandoned_) return std::nullopt;
    watcher.visited(nodes_ % report_interval);
    return Answer{bound, lowest_bit(cut_move_) / shape_.stride};
  }

 private:
  using Word = typename Shape::Word;
  using Key = typename Memory<Shape>::Key;
  using Brood = Children<Shape, Lanes>;

  static constexpr std::uint64_t report_interval = 1024;
  static constexpr int skimmed_plies = 6;

  /// The work in hand at one node.
  struct Agenda {
    std::array<Key, max_side> keys;
    MoveQueue queue;
    int best = any_score.lower;  ///< The highest bound among the settled moves.
  };

  Node<Word> root(const Board& board) const {
    const Word own = imported(shape_, board.own);
    const Word occupied = imported(shape_, board.occupied);
    const Word enemy_threats = threats(shape_, own ^ occupied, occupied);
    return {.own = own,
            .occupied = occupied,
            .own_threats = threats(shape_, own, occupied),
            .enemy_threats = enemy_threats,
            .moves = safe_moves(shape_, occupied, enemy_threats),
            .free_cells = shape_.width * shape_.height - count(board.occupied),
            .last_cell = lowest_bit(shape_.top)};
  }

  /// Only the root can have an immediate win or no safe move: the search never plays into those.
  int search_root(const Node<Word>& node, int target) {
    const Word landing = landing_cells(shape_, node.occupied);
    if (const Word wins = node.own_threats & landing) return cut(wins, win_score(node.free_cells));
    if (node.moves == 0) return cut(landing, -win_score(node.free_cells - 1));
    cut_move_ = node.moves;
    if (const int least = -win_score(node.free_cells - 3); least >= target) return least;
    const Key key = memory_.key(shape_, node.own, node.occupied);
    // A lower bound would not do, since the table does not hold the move behind it.
    const int most = memory_.find(is_late(node.free_cells, target), key).upper;
    if (most < target) return most;
    return node.free_cells % 2 == 0 ? search<0>(node, key, target) : search<1>(node, key, target);
  }

  /// A lower bound on the score if it reaches the target, and else an upper bound.
  ///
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
    const std::uint64_t start = nodes_;
    int bound = 0;
    // Skimming gives no move, and the root must.
    if (plies_to_settle(node.free_cells, target) <= skimmed_plies && nodes_ > 1) {
      const auto skimmer = target > 0 ? skim<true, Shape, Lanes> : skim<false, Shape, Lanes>;
      bound = skimmer(shape_, node.own, node.occupied, node.moves, node.free_cells, target);
    } else {
      if (!is_late(node.free_cells - 1, 1 - target)) send_for_children(node);
      Brood children;
      children.template expand<Side == 0>(shape_, node);
      if (children.unanswerable != 0) {
        const int i = __builtin_ctz(children.unanswerable);
        return cut(children.moves[i], win_score(node.free_cells - 2));
      }
      if (const int sure = by_follow_up(children, target); sure >= target) return sure;
      bound = children.size == 1 ? search_only_child<Side>(node, children, target)
                                 : search_children<Side>(node, children, target);
      if (abandoned_) return 0;
    }
    const Bounds found =
        bound >= target ? Bounds{bound, any_score.upper} : Bounds{any_score.lower, bound};
    memory_.add(is_late(node.free_cells, target), key, found, nodes_ - start);
    return bound;
  }

  /// The shared table is so slow that it pays to ask before knowing that the answers are needed.
  void send_for_children(const Node<Word>& node) const {
    for (Word rest = node.moves; rest != 0; rest &= rest - 1)
      memory_.prefetch(false, child_key(node, rest & -rest));
  }

  /// A score that reaches the target just by following up, if there is one.
  int by_follow_up(const Brood& children, int target) {
    for (ChildSet rest = children.secured; rest != 0; rest &= rest - 1) {
      const int i = __builtin_ctz(rest);
      const int secured = follow_up_score(shape_, children.sure_lines[i], children.unplayed[i]);
      if (secured >= target) return cut(children.moves[i], secured);
    }
    return any_score.lower;
  }

  template <int Side>
  int search_only_child(const Node<Word>& node, const Brood& children, int target) {
    const Key key = child_key(node, node.moves);
    const Bounds known = -memory_.find(is_late(node.free_cells - 1, 1 - target), key);
    if (known.upper < target) return known.upper;
    if (known.lower >= target) return cut(node.moves, known.lower);
    return cut(node.moves, -search<1 - Side>(children.node(node, 0), key, 1 - target));
  }

  template <int Side>
  int search_children(const Node<Word>& node, const Brood& children, int target) {
    Agenda agenda;
    if (const int known = plan<Side>(node, children, agenda, target); known >= target) return known;
    // Threads divide only large subtrees: small ones repeat work in each thread's private table.
    const bool shared = busy_ != nullptr && !is_late(node.free_cells - 5, 1 - target);
    for (int first_cell = -1; !agenda.queue.empty(); agenda.queue.drop_best()) {
      if (shared && first_cell >= 0) postpone_busy(agenda);
      const int i = agenda.queue.best();
      const Node<Word> child = children.node(node, i);
      const int score = shared ? -search_shared<1 - Side>(child, agenda.keys[i], 1 - target)
                               : -search<1 - Side>(child, agenda.keys[i], 1 - target);
      if (abandoned_) return 0;
      if (score >= target) {
        if (first_cell >= 0) ordering_.correct(node, first_cell, child.last_cell);
        return cut(children.moves[i], score);
      }
      if (first_cell < 0) first_cell = child.last_cell;
      agenda.best = std::max(agenda.best, score);
    }
    return agenda.best;
  }

  /// Queues the moves that the table does not refute. If one is known to reach the target, this
  /// gives its score instead, which saves searching its elder brothers.
  template <int Side>
  int plan(const Node<Word>& node, const Brood& children, Agenda& agenda, int target) {
    const bool late = is_late(node.free_cells - 1, 1 - target);
    for (int i = 0; i < children.size; ++i) {
      agenda.keys[i] = child_key(node, children.moves[i]);
      memory_.prefetch(late, agenda.keys[i]);
    }
    // The weighing fills the time that the entries take to arrive.
    typename Brood::Row merits;
    ordering_.template weigh<Side>(shape_, node, children, target, merits);
    for (int i = 0; i < children.size; ++i) {
      const Bounds known = -memory_.find(late, agenda.keys[i]);
      if (known.lower >= target) return cut(children.moves[i], known.lower);
      const bool refuted = known.upper < target;
      agenda.best = std::max(agenda.best, refuted ? known.upper : any_score.lower);
      const int cell_merit = ordering_.cell_merit(Side, node, lowest_bit(children.moves[i]));
      agenda.queue.set_if(!refuted, i, static_cast<int>(merits[i]) + cell_merit);
    }
    return any_score.lower;
  }

  /// All threads search a node's first move together, since it usually settles the node. After
  /// that, each puts off the moves that another is inside (Weill's ABDADA).
  [[gnu::noinline]] void postpone_busy(Agenda& agenda) const {
    while (!agenda.queue.is_best_postponed() &&
           busy_->contains(Memory<Shape>::hash(agenda.keys[agenda.queue.best()]))) {
      agenda.queue.postpone_best();
    }
  }

  template <int Side>
  [[gnu::noinline]] int search_shared(const Node<Word>& node, Key key, int target) {
    // Another thread may have settled the node since its parent looked.
    const Bounds known = memory_.find(false, key);
    if (known.upper < target) return known.upper;
    if (known.lower >= target) return known.lower;
    busy_->enter(Memory<Shape>::hash(key));
    const int bound = search<Side>(node, key, target);
    busy_->leave(Memory<Shape>::hash(key));
    return bound;
  }

  Key child_key(const Node<Word>& node, Word move) const {
    return memory_.key(shape_, node.own ^ node.occupied, node.occupied | move);
  }

  /// Notes the move behind a score. The root's is noted last.
  int cut(Word move, int score) {
    cut_move_ = move;
    return score;
  }

  Shape shape_;
  Memory<Shape> memory_;
  BusySet* busy_ = nullptr;
  Watcher* watcher_ = nullptr;
  std::uint64_t nodes_ = 0;
  Word cut_move_ = 0;
  bool abandoned_ = false;
  Ordering<Shape, Lanes> ordering_;
};

/// The search for a board that fits_one_word().
template <class Lanes>
Searcher* new_narrow_searcher(const Geometry& geometry, const Weights& weights) {
  if (StandardShape::fits(geometry)) return new Search<StandardShape, Lanes>(geometry, weights);
  if (!geometry.fits_64_bits()) return new Search<PackedShape, Lanes>(geometry, weights);
  // Each shape adds to the time of a build, so the portable search does without these two.
  if constexpr (Lanes::size > 1) {
    if (geometry.connect() == 4) return new Search<FourShape, Lanes>(geometry, weights);
    if (FiveShape::fits(geometry)) return new Search<FiveShape, Lanes>(geometry, weights);
  }
  return new Search<AnyShape<std::uint64_t>, Lanes>(geometry, weights);
}

/// The lanes of a search that takes one child at a time.
template <class Word>
struct OneLane {
  using Cells = Word;
  static constexpr int size = 1;

  static Cells count(Cells cells) { return connect4::count(cells); }
  static Cells times(Cells counts, int weight) { return counts * static_cast<Cells>(weight); }
  static ChildSet nonzero(Cells cells) { return cells != 0 ? 1 : 0; }
};

}  // namespace
}  // namespace connect4::solver
