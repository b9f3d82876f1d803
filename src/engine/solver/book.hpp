// The opening book of the standard board: exact scores, sorted by position.
//
// An entry is 32 bits, little-endian in the file:   | code: 26 | score + 32: 6 |
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "engine/solver/searcher.hpp"

namespace connect4::solver {

class Book {
 public:
  /// Every unfinished position with up to this many discs is in the book.
  static constexpr int full_depth = 8;
  /// No entry has more discs than this, since its code would not fit.
  static constexpr int max_depth = 10;
  static constexpr std::size_t entry_bytes = 4;

  explicit Book(std::span<const unsigned char> bytes) : bytes_(bytes) {}
  /// The one that is compiled into the library.
  static Book built_in();

  std::optional<int> score(const Board& board) const;
  std::size_t size() const { return bytes_.size() / entry_bytes; }

  /// Names a position and its mirror image, and no other.
  static std::uint32_t code_of(const Board& board);
  static std::uint32_t entry_for(std::uint32_t code, int score);

 private:
  std::uint32_t entry(std::size_t index) const;

  std::span<const unsigned char> bytes_;
};

}  // namespace connect4::solver
