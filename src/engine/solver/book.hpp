// The opening books: exact scores, sorted by position.
//
// An entry is 48 bits, big-endian in the file:   | code: 38 | column + 1: 4 | score + 32: 6 |
//
// The standard board's book holds every early position, so a move is found from its score, and
// the column is left out. That would take too long in Five-in-a-Row, whose book is a strategy for
// each side: a best move for each position that the book's own moves can lead to.
//
// Where that strategy ends, `perfect` searches. For the slowest of those searches the book holds a
// best move alone, with 0 in place of the score.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/solver/searcher.hpp"

namespace connect4::solver {

class Book {
 public:
  /// A book holds every position that it is meant for with up to this many moves played.
  static constexpr int full_depth = 8;
  /// No entry has more moves played than this, since its code would not fit.
  static constexpr int max_depth = 17;

  using Record = std::array<unsigned char, 6>;

  struct Entry {
    std::optional<int> score;
    std::optional<int> column;
  };

  /// The one in the library for these rules, or else an empty one.
  explicit Book(const Rules& rules);

  std::optional<Entry> find(const Board& board) const;
  std::span<const Record> records() const { return records_; }

  /// Names a position, with its mirror image if the game's start is symmetrical, and no other.
  std::uint64_t code_of(const Board& board) const;
  Record record_for(const Board& board, const Entry& entry) const;

 private:
  std::uint64_t spell(const Board& board, bool mirrored) const;
  /// Between a board's own columns and those of the image that its code spells.
  int reflect(const Board& board, int column) const;

  Geometry geometry_;
  Bits start_;  ///< The discs that are there before the first move, which fill whole columns.
  std::span<const Record> records_;
};

}  // namespace connect4::solver
