#include "connect4/notation.hpp"

#include <algorithm>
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

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

void skip_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,;"), text.size()));
}

std::string quoted(char c) {
  return c > ' ' && c <= '~' ? std::string("'") + c + "'" : "this character";
}

Move take_move(std::string_view& text) {
  const auto take = [&text] {
    const char c = text.front();
    text.remove_prefix(1);
    return c;
  };
  char c = take();
  if (c == '=') return {MoveKind::TakeDraw, 0};
  MoveKind kind = MoveKind::Drop;
  if (!is_digit(c)) {
    const char lower = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    const auto* prefix = std::ranges::find(prefixes, lower, &std::pair<MoveKind, char>::second);
    if (prefix == prefixes.end()) throw Error(quoted(c) + " is not a move");
    if (text.empty() || !is_digit(text.front())) throw Error(quoted(c) + " needs a column");
    kind = prefix->first;
    c = take();
  }
  return {kind, c == '0' ? 9 : c - '1'};
}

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

Move parse_move(std::string_view text) {
  try {
    if (text.empty()) throw Error("there is no move");
    const Move move = take_move(text);
    if (!text.empty()) throw Error("there is more than one move");
    return move;
  } catch (const Error& error) {
    throw BadGame(1, error.what());
  }
}

Game parse_game(std::string_view text, const Rules& rules) {
  if (text.size() > max_game_text) throw BadGame(0, "the game is over 1 MB long");
  Game game(rules);
  for (skip_separators(text); !text.empty(); skip_separators(text)) {
    try {
      game.play(take_move(text));
    } catch (const Error& error) {
      const int number = game.length() + 1;
      throw BadGame(number, "move " + std::to_string(number) + ": " + error.what());
    }
  }
  return game;
}

}  // namespace connect4
