#include "ui/lines/talk.hpp"

#include "connect4/notation.hpp"
#include "text/unicode.hpp"
#include "text/words.hpp"
#include "ui/keys.hpp"
#include "ui/view/board_view.hpp"
#include "ui/words/board_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {
namespace {

/// "p" for "pop" or "p", "" for "drop"; empty if the word names no kind of move in these rules.
std::optional<std::string> prefix_named(std::string_view word, const Rules& rules) {
  for (const MoveKind kind : rules.variant().move_kinds) {
    if (kind == MoveKind::TakeDraw) continue;
    std::string prefix = to_string(Move{kind, 0});
    prefix.pop_back();
    const std::string name = kind == MoveKind::Drop ? "drop" : disc_name(kind);
    if (word == prefix || word == name) return prefix;
  }
  // Where there is no popping, the rules say so better than "neither a move nor a command".
  return word == "pop" ? std::optional("p") : std::nullopt;
}

}  // namespace

void LineSession::say(const std::string& words) {
  if (words.empty()) return;
  if (std::exchange(prompting_, false)) write_("\n");
  write_(words.ends_with('\n') ? words : words + "\n");
}

void LineSession::say_board(const model::Record& record) {
  say(board_text(view_of(record.game, record.game.length(), record.lineup), true));
}

void LineSession::show_board(const model::Record& record) {
  if (!profile.settings.quiet) say_board(record);
}

void LineSession::present_board(const model::Record& record) {
  profile.settings.quiet ? say(board_words(record)) : say_board(record);
}

void LineSession::prompt(const std::string& words) {
  prompting_ = true;
  write_(words);
}

std::string spaced_moves(std::span<const Move> moves) {
  std::vector<std::string> words;
  for (const Move move : moves) words.push_back(to_string(move));
  return text::join(words, " ");
}

std::optional<Move> move_in(std::string_view typed, const Position& position) {
  std::string written(typed);
  if (const std::size_t space = typed.find(' '); space != std::string_view::npos) {
    const std::optional<std::string> prefix =
        prefix_named(typed.substr(0, space), position.rules());
    if (!prefix) return std::nullopt;
    written = *prefix + std::string(text::trim(typed.substr(space)));
  }
  if (const std::u32string keys = text::decode(written); keys.size() == 1 && keys[0] > 0x7f) {
    if (const std::optional<int> column = column_for(keys[0])) written = to_string(drop(*column));
  }
  if (written.ends_with("10")) written.erase(written.size() - 2, 1);
  std::optional<Move> move = parse_move(written);
  if (move && move->kind == MoveKind::Drop && can_only_pop(position)) move->kind = MoveKind::Pop;
  return move;
}

Move typed_move(std::string_view typed, const Position& position) {
  if (const std::optional<Move> move = move_in(typed, position)) return *move;
  if (std::ssize(typed) >= min_side &&
      typed.find_first_of("3456789abcdefghijklmnpqstuvwz") == std::string_view::npos &&
      detail::board_line("", typed) == detail::BoardLine::Part)
    throw Error("that looks like a row of a board; type paste first, and then paste it");
  throw Error(text::quote(typed) + " is neither a move nor a command; type ? for help");
}

}  // namespace connect4::ui
