// Reads games as people write them. Where a text could mean two games, it is refused.
#include <algorithm>
#include <vector>

#include "connect4/notation.hpp"
#include "engine/rules/game_text.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {
namespace {

bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

bool is_letter(char c) {
  return c >= 'a' && c <= 'z';
}

bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

std::string quoted(std::string_view text) {
  return text[0] == foreign_character ? "this character"
                                      : "'" + std::string(text.substr(0, 12)) + "'";
}

/// Parts a text into words of moves, and checks and drops the numbers of a numbered list.
class Splitter {
 public:
  /// Stops at the first thing that cannot be part of a game; fault() then says what it was.
  explicit Splitter(std::string_view text) : text_(text) {
    while (at_ < text_.size() && fault_.empty())
      is_word_part(text_[at_]) ? take_word() : take_sign();
  }

  const std::vector<std::string_view>& words() const { return words_; }
  const std::string& fault() const { return fault_; }

 private:
  static bool is_word_part(char c) { return is_digit(c) || is_letter(c) || c == '='; }
  bool nothing_follows(std::size_t at) const {
    return text_.find_first_not_of(" \n", at) == std::string_view::npos;
  }

  /// A last "1-0" or "0-1", in a text that does not part its moves with dashes.
  bool is_at_result() const {
    const std::string_view next = text_.substr(at_, 3);
    return (next == "1-0" || next == "0-1") && !words_.empty() && nothing_follows(at_ + 3) &&
           text_.find('-') > at_;
  }

  void take_word() {
    if (is_at_result()) {
      fault_ = quoted(text_.substr(at_, 3)) + " looks like a result, not moves; leave it out";
      return;
    }
    const std::size_t begin = at_;
    while (at_ < text_.size() && is_word_part(text_[at_])) ++at_;
    const std::string_view word = text_.substr(begin, at_ - begin);
    const char next = at_ < text_.size() ? text_[at_] : ' ';
    const bool is_numbering = is_one_of(next, ".:") || (next == ')' && open_brackets_ == 0);
    if (!is_numbering || !is_digit(word[0]) || (next == '.' && nothing_follows(at_ + 1)))
      return words_.push_back(word);
    ++at_;
    // Each number must follow the moves of the one before, or else these are not numbers at all.
    const bool in_place = words_.size() > words_at_number_ ? numbers_ > 0 : numbers_ == 0;
    if (!in_place || word != std::to_string(++numbers_)) {
      fault_ = quoted(text_.substr(begin, at_ - begin)) + " is out of place in a numbered list";
    }
    words_at_number_ = words_.size();
  }

  void take_sign() {
    const char c = text_[at_++];
    if (is_one_of(c, "([{")) {
      ++open_brackets_;
    } else if (is_one_of(c, ")]}")) {
      open_brackets_ = std::max(0, open_brackets_ - 1);
    } else if (c == '-' && is_minus_sign()) {
      fault_ = "a negative number is not a move; is it a score?";
    } else if (!is_one_of(c, " \n,;-|\"'?!#") && !(c == '.' && nothing_follows(at_))) {
      fault_ = quoted({&c, 1}) + " is not a move";
    }
  }

  bool is_minus_sign() const {
    return (at_ == 1 || is_one_of(text_[at_ - 2], " ,;")) && at_ < text_.size() &&
           is_digit(text_[at_]);
  }

  std::string_view text_;
  std::size_t at_ = 0;
  int open_brackets_ = 0;
  int numbers_ = 0;
  std::size_t words_at_number_ = 0;
  std::vector<std::string_view> words_;
  std::string fault_;
};

class Reader {
 public:
  Reader(Game& game, Numbering numbering)
      : game_(game),
        numbering_(numbering),
        has_letters_(Referee(game.rules()).rule_set().is_drop_only()) {}

  void read(const std::vector<std::string_view>& words) {
    for (std::string_view word : words) {
      if (word == "10" && is_column_ten(words)) {
        game_.play(drop(9));
      } else {
        while (!word.empty()) game_.play(take_move(word));
      }
    }
  }

 private:
  /// In "9 10 1" it is. In "10" and "55 10", the standard form and its pairs, it is two moves.
  bool is_column_ten(const std::vector<std::string_view>& words) {
    if (ten_) return *ten_;
    const auto is_run = [](std::string_view word) {
      return word != "10" && std::ranges::count_if(word, is_digit) > 1;
    };
    ten_ = numbering_ == Numbering::FromOne && game_.rules().width() == 10 && words.size() > 1 &&
           std::ranges::none_of(words, is_run);
    if (*ten_ &&
        std::all_of(words.begin(), words.end() - 1, [](auto word) { return word == "10"; })) {
      throw Error("'10' could be one move or two; write the tenth column as 0, with no spaces");
    }
    return *ten_;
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

  Move take_standard(std::string_view& word) const {
    const std::string_view written = word.substr(0, is_letter(word[0]) ? 2 : 1);
    std::optional<Move> move = parse_move(written);
    if (!move) throw Error(quoted(word) + " is not a move");
    word.remove_prefix(written.size());
    if (numbering_ == Numbering::FromZero && move->kind != MoveKind::TakeDraw) {
      move->column = written.back() - '0';
    } else if (written.back() == '0' && game_.rules().width() < 10) {
      throw Error("there is no column 0; if the columns count from 0, use --zero-based");
    }
    return *move;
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

  Game& game_;
  Numbering numbering_;
  bool has_letters_;
  bool was_lettered_ = false;
  std::optional<bool> ten_;
};

}  // namespace

Game parse_game(std::string_view text, const Rules& rules, Numbering numbering) {
  if (text.size() > max_game_text) throw BadGame(0, "the game is over 1 MB long");
  const std::string plain = plain_game_text(text);
  const std::optional<std::string_view> linked = moves_in_link(plain);
  Game game(rules);
  try {
    const Splitter splitter(linked.value_or(plain));
    Reader(game, linked ? Numbering::FromOne : numbering).read(splitter.words());
    if (!splitter.fault().empty()) throw Error(splitter.fault());
  } catch (const Error& error) {
    const int number = game.length() + 1;
    throw BadGame(number, "move " + std::to_string(number) + ": " + error.what());
  }
  return game;
}

}  // namespace connect4
