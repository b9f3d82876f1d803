#include "engine/rules/splitter.hpp"

#include <algorithm>
#include <cstdint>

#include "engine/rules/game_text.hpp"

namespace connect4 {
namespace {

bool is_word_part(char c) {
  return is_digit(c) || is_letter(c) || c == '=';
}

enum class Spelling : std::uint8_t { Standard, Letters, Cells, NotMoves };

/// "a4" is both a cell and an anvil, so only Letters and NotMoves are certain.
Spelling spelling_of(std::string_view word) {
  if (has_only(word, "abcdefghij")) return Spelling::Letters;
  if (has_any_of(word, "cdefghij"))
    return has_only(word, "abcdefghij0123456789") ? Spelling::Cells : Spelling::NotMoves;
  const bool is_standard = has_only(word, "0123456789=pabwx") && !is_letter(word.back());
  return is_standard ? Spelling::Standard : Spelling::NotMoves;
}

bool may_follow(std::string_view earlier, std::string_view word) {
  const Spelling before = spelling_of(earlier);
  const Spelling next = spelling_of(word);
  if (next == Spelling::NotMoves || before == next) return next != Spelling::NotMoves;
  return before != Spelling::Letters && next != Spelling::Letters &&
         is_one_of(earlier[0], "abcdefghij") && is_one_of(word[0], "abcdefghij");
}

}  // namespace

Splitter::Splitter(std::string_view text, bool has_column_zero)
    : text_(trimmed(text)), has_column_zero_(has_column_zero) {
  while (at_ < text_.size() && fault_.empty()) {
    if (take_result() || take_remark()) continue;
    is_word_part(text_[at_]) ? take_word() : take_sign();
  }
}

/// A last "1-0" is passed over unless it could be two moves.
bool Splitter::take_result() {
  const std::string_view rest = text_.substr(at_);
  const bool is_win = rest == "1-0" || rest == "0-1";
  if (words_.empty() || !(is_win || rest == "1/2-1/2" || rest == "*")) return false;
  const bool has_dashes = text_.find('-') < at_;
  if (is_win && has_column_zero_ && !has_any_of(words_.back(), "cdefghij")) {
    if (has_dashes) return false;
    fault_ = quoted(rest) + " looks like a result, not moves; leave it out";
  } else if (text_[at_ - 1] == '-' || (rest == "*" && !is_one_of(text_[at_ - 1], blanks))) {
    return false;
  }
  at_ = text_.size();
  return true;
}

/// Braces hold a remark, unless all that they hold could go on from the moves before.
bool Splitter::take_remark() {
  if (text_[at_] != '{') return false;
  const std::size_t end = text_.find_first_of("{}", at_ + 1);
  if (end == std::string_view::npos || text_[end] == '{') return false;
  const auto inside = parts_of(text_.substr(at_ + 1, end - at_ - 1), " \t\n,;-|\"'?!()[]");
  if (inside.empty()) return false;
  const std::string_view earlier = words_.empty() ? inside.front() : words_.back();
  if (std::ranges::all_of(inside, [&](auto word) { return may_follow(earlier, word); }))
    return false;
  // With no moves at all, it is more likely JSON than a remark on the empty board.
  if (words_.empty() &&
      (nothing_follows(end + 1) || has_any_of(text_.substr(at_, end - at_), "\"")))
    return false;
  at_ = end + 1;
  return true;
}

void Splitter::take_word() {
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
    stopped_at_score_ = numbers_ == 0 && next == '.' && text_.substr(at_).starts_with('0');
    fault_ = quoted(text_.substr(begin, at_ - begin)) + " is out of place in a numbered list";
  }
  words_at_number_ = words_.size();
}

void Splitter::take_sign() {
  const char c = text_[at_++];
  if (is_one_of(c, "([{")) {
    ++open_brackets_;
  } else if (is_one_of(c, ")]}")) {
    open_brackets_ = std::max(0, open_brackets_ - 1);
  } else if (c == '-' && is_minus_sign()) {
    stopped_at_score_ = true;
    fault_ = "a negative number is not a move; is it a score?";
  } else if (!is_one_of(c, " \t\n,;-|\"'?!#") && !(c == '.' && nothing_follows(at_))) {
    fault_ = quoted({&c, 1}) + " is not a move";
  }
}

bool Splitter::is_minus_sign() const {
  if (nothing_follows(at_) || !is_digit(text_[at_])) return false;
  return at_ == 1 || is_one_of(text_[at_ - 2], " \t,;\"([|");
}

}  // namespace connect4
