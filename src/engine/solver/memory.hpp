// What one searcher remembers. Waiting for the large shared table would take most of the time, and
// most nodes are near the end of the game, where an entry is soon used or never. So those go to a
// private table that stays in the processor's cache, and in which the newest entry always wins.
#pragma once

#include "engine/solver/pages.hpp"
#include "engine/solver/table.hpp"

namespace connect4::solver {
namespace {

template <class Word>
class Memory {
 public:
  using Key = Word;
  static constexpr int late_free_cells = 18;

  static Key key(Word position) { return Shared::key(position); }
  static std::uint64_t hash(Key key) { return Shared::hash(key); }

  void share(const Pages& pages) { shared_ = Shared(pages.data(), pages.size()); }

  void prefetch(int free_cells, Key key) const {
    is_late(free_cells) ? late_.prefetch(key) : shared_.prefetch(key);
  }
  Bounds find(int free_cells, Key key) const {
    return is_late(free_cells) ? late_.find(key) : shared_.find(key);
  }
  void add(int free_cells, Key key, Bounds bounds, std::uint64_t nodes) const {
    is_late(free_cells) ? late_.add(key, bounds, nodes) : shared_.add(key, bounds, nodes);
  }

 private:
  using Shared = Table<Word, 4>;
  using Private = Table<Word, 1>;
  static_assert(Shared::min_bytes <= Pages::min_bytes);

  static bool is_late(int free_cells) { return free_cells <= late_free_cells; }

  Pages pages_{Private::min_bytes};
  Private late_{pages_.data(), Private::min_bytes};
  Shared shared_;
};

}  // namespace
}  // namespace connect4::solver
