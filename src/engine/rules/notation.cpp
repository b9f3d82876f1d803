// The standard form of moves. Everything else that people write is read in game_reader.cpp.
#include "connect4/notation.hpp"

#include <array>
#include <utility>

namespace connect4 {
namespace {

constexpr std::array<std::pair<MoveKind, char>, 5> prefixes = {{
    {MoveKind::Pop, 'p'},
    {MoveKind::Anvil, 'a'},
    {MoveKind::Bomb, 'b'},
    {MoveKind::Wall, 'w'},
    {MoveKind::Double, 'x'},
}};

}  // namespace

std::string to_string(Move move) {
  if (move.kind == MoveKind::TakeDraw) return "=";
  std::string text;
  for (const auto& [kind, letter] : prefixes) {
    if (kind == move.kind) text += letter;
  }
  return text + static_cast<char>('0' + (move.column + 1) % 10);
}

std::string to_string(std::span<const Move> moves) {
  std::string text;
  for (const Move move : moves) text += to_string(move);
  return text;
}

std::string to_string(const Game& game) {
  return to_string(game.moves());
}

std::optional<Move> parse_move(std::string_view text) {
  if (text == "=") return Move{MoveKind::TakeDraw, 0};
  if (text.empty() || text.back() < '0' || text.back() > '9') return std::nullopt;
  const int column = text.back() == '0' ? 9 : text.back() - '1';
  if (text.size() == 1) return drop(column);
  for (const auto& [kind, letter] : prefixes) {
    if (text.size() == 2 && text.front() == letter) return Move{kind, column};
  }
  return std::nullopt;
}

}  // namespace connect4
