// The opening books, which are built into the library, and the codes that they are sorted by.
#include "engine/solver/scorer.hpp"

#include <algorithm>

#include "engine/rules/referee.hpp"

#ifdef __APPLE__
#define CONNECT4_CONSTANTS "__TEXT,__const"
#else
#define CONNECT4_CONSTANTS ".rodata"
#endif

// The assembler copies a file in, which takes no time; as a C++ array it would take seconds. The
// labels are local, and named in full, since Mach-O would put an underscore before a C name.
#define CONNECT4_EMBED(name)                                                                     \
  asm(".pushsection " CONNECT4_CONSTANTS "\n.balign 4\nconnect4_" #name                          \
      "_size:\n.long 2f - 1f\n"                                                                  \
      "connect4_" #name "_records:\n1:\n.incbin \"src/engine/solver/books/" #name                \
      ".bin\"\n2:\n"                                                                             \
      ".popsection");                                                                            \
  [[gnu::visibility("hidden")]] extern const std::uint32_t name##_size asm("connect4_" #name     \
                                                                           "_size");             \
  [[gnu::visibility("hidden")]] extern const Book::Record name##_records[] asm("connect4_" #name \
                                                                               "_records")

namespace connect4::solver {

CONNECT4_EMBED(classic);  // NOLINT(modernize-avoid-c-arrays)
CONNECT4_EMBED(five);     // NOLINT(modernize-avoid-c-arrays)
CONNECT4_EMBED(eight);    // NOLINT(modernize-avoid-c-arrays)

namespace {

constexpr int score_bits = 6;
constexpr int move_bits = 4;
constexpr int score_offset = 1 << (score_bits - 1);

std::span<const Book::Record> records_for(const Rules& rules) {
  if (rules == Rules()) return {classic_records, classic_size / sizeof(Book::Record)};
  if (rules.variant().name == "five") return {five_records, five_size / sizeof(Book::Record)};
  if (rules == Rules("classic", Size{8, 7}))
    return {eight_records, eight_size / sizeof(Book::Record)};
  return {};
}

std::uint64_t number_in(std::span<const unsigned char> bytes) {
  std::uint64_t number = 0;
  for (const unsigned char byte : bytes) number = number << 8 | byte;
  return number;
}

void put_number(std::span<unsigned char> bytes, std::uint64_t number) {
  for (std::size_t i = bytes.size(); i-- > 0; number >>= 8) {
    bytes[i] = static_cast<unsigned char>(number);
  }
}

std::uint64_t code_in(const Book::Record& record) {
  return number_in(record) >> (move_bits + score_bits);
}

}  // namespace

Book::Book(const Rules& rules)
    : geometry_(rules.size(), rules.connect()),
      start_(occupied(Referee::state_of(Position(rules)))),
      records_(records_for(rules)),
      is_only_wins_(records_.data() == eight_records) {}

std::optional<Book::Entry> Book::find(const Board& board) const {
  if (records_.empty() || count(board.occupied ^ start_) > max_depth) return std::nullopt;
  const std::uint64_t code = code_of(board);
  const auto found = std::ranges::lower_bound(records_, code, {}, code_in);
  if (found == records_.end() || code_in(*found) != code) return std::nullopt;
  const auto data = static_cast<int>(number_in(*found) % (1 << (move_bits + score_bits)));
  Entry entry;
  if (const int score = data % (1 << score_bits); score != 0) entry.score = score - score_offset;
  if (data >> score_bits != 0) entry.column = reflect(board, (data >> score_bits) - 1);
  return entry;
}

std::uint64_t Book::code_of(const Board& board) const {
  return start_ != 0 ? spell(board, false) : std::min(spell(board, false), spell(board, true));
}

Book::Record Book::record_for(const Board& board, const Entry& entry) const {
  const int column = entry.column ? reflect(board, *entry.column) + 1 : 0;
  const int score = entry.score ? *entry.score + score_offset : 0;
  const auto data = static_cast<unsigned>(column << score_bits | score);
  Record record;
  put_number(record, code_of(board) << (move_bits + score_bits) | data);
  return record;
}

/// Spells out the open columns in base 3: a 1 or a 2 for each disc, and a 0 between columns.
///
///   . X .
///   O X .    is   2 0 1 1 0   when X is to move
std::uint64_t Book::spell(const Board& board, bool mirrored) const {
  std::uint64_t code = 0;
  for (int x = 0; x < geometry_.width(); ++x) {
    Bits cell = geometry_.bit({mirrored ? geometry_.width() - 1 - x : x, 0});
    if ((start_ & cell) != 0) continue;
    code *= 3;
    for (; (board.occupied & cell) != 0; cell <<= 1) {
      code = code * 3 + ((board.own & cell) != 0 ? 1 : 2);
    }
  }
  return code;
}

int Book::reflect(const Board& board, int column) const {
  return code_of(board) == spell(board, false) ? column : geometry_.width() - 1 - column;
}

}  // namespace connect4::solver
