#include "engine/rules/move_reader.hpp"

#include <algorithm>

#include "engine/rules/game_text.hpp"
#include "engine/rules/grouping.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

class MoveReader {
 public:
  MoveReader(std::span<const std::string_view> words, Numbering numbering, Game& game)
      : words_(words),
        game_(game),
        numbering_(numbering),
        has_letters_(Referee(game.rules()).rule_set().is_drop_only()) {}

  Doubt read() {
    const bool names_players = are_players_named();
    if (names_players && numbering_ == Numbering::FromOne)
      throw Lookalike(Lookalike::Kind::CountsFromZero, 1,
                      "moves such as x3 o3 count columns from 0");
    for (std::string_view word : words_) {
      if (names_players) word.remove_prefix(1);
      if (may_be_ten(word) && is_column_ten()) {
        game_.play(standard_move(std::string(word.substr(0, word.size() - 2)) + "0", word));
      } else {
        while (!word.empty()) game_.play(take_move(word));
      }
    }
    return doubt_;
  }

 private:
  /// As OpenSpiel writes them: "x3 o3 x4".
  bool are_players_named() const {
    for (std::size_t i = 0; i < words_.size(); ++i) {
      const std::string_view word = words_[i];
      if (word.size() != 2 || word[0] != "xo"[i % 2] || !is_digit(word[1])) return false;
    }
    return words_.size() > 1 ||
           (words_.size() == 1 && has_letters_ && numbering_ == Numbering::FromZero);
  }

  bool may_be_ten(std::string_view word) const {
    return has_letters_ ? word == "10" : is_ten(word);
  }

  /// In "9 10 1" it is. In "10" and "55 10", the standard form and its pairs, it is two moves.
  bool is_column_ten() {
    if (ten_) return *ten_;
    const auto is_ten_here = [this](std::string_view word) { return may_be_ten(word); };
    const auto is_run = [&](auto word) { return !is_ten_here(word) && moves_in_word(word) > 1; };
    ten_ = numbering_ == Numbering::FromOne && game_.rules().width() == 10 && words_.size() > 1 &&
           std::ranges::none_of(words_, is_run);
    if (!*ten_ || !std::all_of(words_.begin(), words_.end() - 1, is_ten_here)) return *ten_;
    if (std::ranges::none_of(words_, [](auto word) { return word.size() == 3; }))
      throw Error("'10' could be one move or two; write the tenth column as 0, with no spaces");
    doubt_ = Doubt::TenthColumn;
    ten_ = false;
    return false;
  }

  Move take_move(std::string_view& word) {
    const bool is_lettered = has_letters_ && word[0] >= 'a' && word[0] < 'a' + max_side;
    const Move move = is_lettered ? take_lettered(word) : take_standard(word);
    if (game_.length() > 0 && is_lettered != was_lettered_) {
      throw Error("columns are written both as letters and as digits");
    }
    was_lettered_ = is_lettered;
    return move;
  }

  static Move standard_move(std::string_view written, std::string_view word) {
    const std::optional<Move> move = parse_move(written);
    if (!move) throw Error(quoted(word) + " is not a move");
    return *move;
  }

  Move take_standard(std::string_view& word) const {
    const std::string_view written = word.substr(0, is_letter(word[0]) ? 2 : 1);
    Move move = standard_move(written, word);
    word.remove_prefix(written.size());
    if (numbering_ == Numbering::FromZero && move.kind != MoveKind::TakeDraw) {
      move.column = written.back() - '0';
    } else if (written.back() == '0' && game_.rules().width() < 10) {
      throw Lookalike(Lookalike::Kind::CountsFromZero, game_.length() + 1, "there is no column 0");
    }
    return move;
  }

  /// A column as "d", or a cell as "d1".
  Move take_lettered(std::string_view& word) const {
    const Move move = drop(word[0] - 'a');
    const auto end = std::find_if_not(word.begin() + 1, word.end(), is_digit);
    const std::string_view cell(word.begin(), end);
    word.remove_prefix(cell.size());
    const std::string landing = cell[0] + std::to_string(game_.position().height(move.column) + 1);
    if (cell.size() > 1 && cell != landing && game_.position().is_legal(move)) {
      throw Error("a disc in that column lands on " + landing + ", not " + quoted(cell));
    }
    return move;
  }

  std::span<const std::string_view> words_;
  Game& game_;
  Numbering numbering_;
  bool has_letters_;
  bool was_lettered_ = false;
  std::optional<bool> ten_;
  Doubt doubt_ = Doubt::None;
};

}  // namespace

Doubt play_words(std::span<const std::string_view> words, Numbering numbering, Game& game) {
  return MoveReader(words, numbering, game).read();
}

}  // namespace connect4
