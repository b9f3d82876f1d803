// The transposition table. It stores whole keys, so two positions are never confused.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/bot/key.hpp"
#include "engine/bot/search.hpp"

namespace connect4::bot {

class Table {
 public:
  static constexpr int no_move = 255;

  struct Advice {
    std::optional<int> score;  ///< Set if it settles the window.
    int move = no_move;        ///< The best move last time, in the search's own numbering.
  };

  /// Forgets everything, and makes room for a search of so many nodes.
  void reset(std::uint64_t nodes);

  Advice probe(const Key& key, const Window& window) const;
  void store(const Key& key, const Window& window, int score, int move);

 private:
  struct Entry {
    Key key;
    std::int16_t lower = 0;
    std::int16_t upper = 0;
    std::uint8_t depth = 0;
    std::uint8_t move = no_move;
    std::uint8_t generation = 0;
  };
  /// The deepest result to land here, and the newest.
  struct alignas(64) Bucket {
    std::array<Entry, 2> entries;
  };

  std::size_t slot(const Key& key) const { return key.hash() & (buckets_.size() - 1); }

  std::vector<Bucket> buckets_;
  /// Entries of other generations count as empty, which saves clearing the table for each move.
  std::uint8_t generation_ = 0;
};

}  // namespace connect4::bot
