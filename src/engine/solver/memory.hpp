// What one searcher remembers. Waiting for the large shared table would take most of the time, and
// most nodes are near the end of the search, where an entry is soon used or never. So those go to
// a private table that stays in the processor's cache, and in which the newest entry always wins.
#pragma once

#include <type_traits>

#include "engine/solver/node.hpp"
#include "engine/solver/pages.hpp"
#include "engine/solver/table.hpp"

namespace connect4::solver {
namespace {

/// Whether a node goes in the private table.
constexpr bool is_late(int free_cells, int target) {
  return free_cells <= 18 || plies_to_settle(free_cells, target) <= 12;
}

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
      const bool folds = std::is_same_v<Shape, StandardShape> || folds_;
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

}  // namespace
}  // namespace connect4::solver
