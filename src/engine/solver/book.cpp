#include "engine/solver/book.hpp"

#include <algorithm>

// The assembler copies the file in, which takes no time; as a C++ array it would take seconds.
asm(R"(
  .pushsection .rodata
  .globl connect4_book_bytes, connect4_book_size
  .hidden connect4_book_bytes, connect4_book_size
connect4_book_bytes:
  .incbin "src/engine/solver/book.bin"
1:
  .balign 4
connect4_book_size:
  .int 1b - connect4_book_bytes
  .popsection
)");
extern "C" const unsigned char connect4_book_bytes[];  // NOLINT(modernize-avoid-c-arrays)
extern "C" const std::uint32_t connect4_book_size;

namespace connect4::solver {
namespace {

constexpr Geometry standard({7, 6}, 4);
constexpr int score_bits = 6;
constexpr int score_offset = 1 << (score_bits - 1);

/// Spells out the columns in base 3: a 1 or a 2 for each disc, and a 0 between columns.
///
///   . X .
///   O X .    is   2 0 1 1 0   when X is to move
std::uint32_t spell(const Board& board, bool mirrored) {
  std::uint32_t code = 0;
  for (int x = 0; x < standard.width(); ++x) {
    code *= 3;
    Bits cell = standard.bit({mirrored ? standard.width() - 1 - x : x, 0});
    for (; (board.occupied & cell) != 0; cell <<= 1) {
      code = code * 3 + ((board.own & cell) != 0 ? 1 : 2);
    }
  }
  return code;
}

}  // namespace

Book Book::built_in() {
  return Book({connect4_book_bytes, connect4_book_size});
}

std::optional<int> Book::score(const Board& board) const {
  if (count(board.occupied) > max_depth) return std::nullopt;
  const std::uint32_t code = code_of(board);
  for (std::size_t low = 0, high = size(); low < high;) {
    const std::size_t middle = (low + high) / 2;
    const std::uint32_t found = entry(middle);
    if (found >> score_bits == code)
      return static_cast<int>(found % (1 << score_bits)) - score_offset;
    if (found >> score_bits < code) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return std::nullopt;
}

std::uint32_t Book::code_of(const Board& board) {
  return std::min(spell(board, false), spell(board, true));
}

std::uint32_t Book::entry_for(std::uint32_t code, int score) {
  return code << score_bits | static_cast<std::uint32_t>(score + score_offset);
}

std::uint32_t Book::entry(std::size_t index) const {
  std::uint32_t value = 0;
  for (std::size_t i = entry_bytes; i-- > 0;) value = value << 8 | bytes_[index * entry_bytes + i];
  return value;
}

}  // namespace connect4::solver
