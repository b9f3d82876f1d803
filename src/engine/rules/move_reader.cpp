#include "engine/rules/move_reader.hpp"

#include <algorithm>

#include "engine/rules/game_text.hpp"
#include "engine/rules/grouping.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

/// As OpenSpiel writes them: "x3 o3 x4".
bool are_players_named(Words words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].size() != 2 || words[i][0] != "xo"[i % 2] || !is_digit(words[i][1])) return false;
  }
  return !words.empty();
}

/// In "9 10 1" it is. In "10" and "55 10", the standard form and its pairs, it is two moves.
bool is_ten_a_column(Words words) {
  const auto is_run = [](std::string_view word) {
    return !is_ten(word) && moves_in_word(word) > 1;
  };
  if (words.size() < 2 || std::ranges::any_of(words, is_run)) return false;
  if (std::all_of(words.begin(), words.end() - 1, is_ten))
    throw Error("'10' could be one move or two; write the tenth column as 0, with no spaces");
  return true;
}

Move take_standard(std::string_view& word, Numbering numbering, const Game& game) {
  const std::string_view written = word.substr(0, is_letter(word[0]) ? 2 : 1);
  std::optional<Move> move = parse_move(written);
  if (!move) throw Error(quoted(word) + " is not a move");
  word.remove_prefix(written.size());
  if (numbering == Numbering::FromZero && move->kind != MoveKind::TakeDraw) {
    move->column = written.back() - '0';
  } else if (written.back() == '0' && game.rules().width() < 10) {
    throw Lookalike(Lookalike::Kind::CountsFromZero, game.length() + 1, "there is no column 0");
  }
  return *move;
}

/// A column as "d", or a cell as "d1".
Move take_lettered(std::string_view& word, const Position& position) {
  const Move move = drop(word[0] - 'a');
  const std::string_view cell = word.substr(0, word.find_first_not_of(digits, 1));
  word.remove_prefix(cell.size());
  const std::string landing = cell[0] + std::to_string(position.height(move.column) + 1);
  if (cell.size() > 1 && cell != landing && position.is_legal(move))
    throw Error("a disc in that column lands on " + landing + ", not " + quoted(cell));
  return move;
}

}  // namespace

void play_words(Words words, Numbering numbering, Game& game) {
  const bool has_letters = Referee(game.rules()).rule_set().is_drop_only();
  const bool from_one = numbering == Numbering::FromOne;
  const bool names_players =
      are_players_named(words) && (words.size() > 1 || (has_letters && !from_one));
  if (names_players && from_one)
    throw Lookalike(Lookalike::Kind::CountsFromZero, 1, "moves such as x3 o3 count columns from 0");
  const auto is_lettered = [has_letters](std::string_view word) {
    return has_letters && word[0] >= 'a' && word[0] < 'a' + max_side;
  };
  const bool has_tens = from_one && game.rules().width() == 10 && !words.empty() &&
                        !is_lettered(words[0]) && is_ten_a_column(words);
  for (std::string_view word : words) {
    if (names_players) word.remove_prefix(1);
    const std::string as_zero =
        has_tens && is_ten(word) ? std::string(word).erase(word.size() - 2, 1) : "";
    if (!as_zero.empty()) word = as_zero;
    while (!word.empty()) {
      const bool is_letter_here = is_lettered(word);
      const Move move = is_letter_here ? take_lettered(word, game.position())
                                       : take_standard(word, numbering, game);
      if (is_letter_here != is_lettered(words[0]))
        throw Error("columns are written both as letters and as digits");
      game.play(move);
    }
  }
}

}  // namespace connect4
