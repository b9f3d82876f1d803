#include "engine/rules/splitter.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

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

bool is_known(std::string_view word) {
  return has_only(word, "abcdefghij0123456789") || spelling_of(word) == Spelling::Standard ||
         (word.size() == 2 && word[0] == 'o' && is_digit(word[1]));
}

struct Splitter : MoveWords {
  /// A last "1-0" is passed over unless it could be two moves.
  bool take_result(bool has_column_zero) {
    const std::string_view rest = text.substr(at);
    const bool is_win = rest == "1-0" || rest == "0-1";
    if (words.empty() || !(is_win || rest == "1/2-1/2" || rest == "*")) return false;
    if (is_win && has_column_zero && !has_any_of(words.back(), "cdefghij")) {
      if (text.find('-') < at) return false;
      fault = quoted(rest) + " looks like a result, not moves; leave it out";
      return true;
    }
    return rest == "*" ? is_one_of(text[at - 1], blanks) : text[at - 1] != '-';
  }

  /// Braces hold a remark, unless all that they hold could go on from the moves before.
  bool take_remark() {
    const std::size_t end = text[at] == '{' ? text.find_first_of("{}", at + 1) : text.size();
    if (end >= text.size() || text[end] == '{') return false;
    const std::string_view inside = text.substr(at + 1, end - at - 1);
    const auto parts = parts_of(inside, " \t\n,;-|\"'?!()[]");
    const auto goes_on = [&](auto word) {
      return may_follow(words.empty() ? parts[0] : words.back(), word);
    };
    // With no moves at all, it is more likely JSON than a remark on the empty board.
    const bool is_json = words.empty() && (end + 1 == text.size() || has_any_of(inside, "\""));
    if (is_json || std::ranges::all_of(parts, goes_on)) return false;
    at = end + 1;
    return true;
  }

  void note_unknown(std::size_t from) {
    while (from > 0 && is_one_of(text[from - 1], "([{\"'")) --from;
    if (unknown.empty()) unknown = text.substr(from);
  }

  /// As programming exercises write moves: "D_Red".
  void take_colour() {
    for (const std::string_view name : {"_red", "_yellow"}) {
      if (!text.substr(at).starts_with(name)) continue;
      if (std::exchange(colour, name) == name) fault = "the colours do not take turns";
      at += name.size();
    }
  }

  void take_word() {
    const std::size_t begin = at;
    while (at < text.size() && is_word_part(text[at])) ++at;
    const std::string_view word = text.substr(begin, at - begin);
    const char next = at < text.size() ? text[at] : ' ';
    const bool is_number =
        next == ':' || (next == '.' && at + 1 < text.size()) || (next == ')' && open_brackets == 0);
    if (!is_known(word)) note_unknown(begin);
    if (next == '_') take_colour();
    if (!fault.empty()) return;
    if (!is_number || !is_digit(word[0])) return words.push_back(word);
    ++at;
    // Each number must follow the moves of the one before, or else these are not numbers at all.
    const bool in_place = words.size() > words_at_number ? numbers > 0 : numbers == 0;
    if (!in_place || word != std::to_string(++numbers)) {
      is_score = numbers == 0 && next == '.' && text[at] == '0';
      fault = quoted(text.substr(begin, at - begin)) + " is out of place in a numbered list";
      // "12:30" and "4.4.5" are no lists at all.
      if (!is_score && numbers < 2 && !text.substr(at).starts_with(' ')) note_unknown(begin);
    }
    words_at_number = words.size();
  }

  void take_sign() {
    const bool begins_field = at == 0 || is_one_of(text[at - 1], " \t,;\"([|");
    const char c = text[at++];
    if (is_one_of(c, "([{)]}")) {
      open_brackets = std::max(0, open_brackets + (is_one_of(c, "([{") ? 1 : -1));
    } else if (c == '-' && begins_field && at < text.size() && is_digit(text[at])) {
      is_score = true;
      fault = "a negative number is not a move; is it a score?";
    } else if (!is_one_of(c, " \t\n,;-|\"'`?!#") && !(c == '.' && at == text.size())) {
      note_unknown(at - 1);
      at = text.size();
    }
  }

  std::string_view text;
  std::size_t at = 0;
  int open_brackets = 0;
  std::size_t words_at_number = 0;
  std::string_view colour;
};

}  // namespace

MoveWords split_moves(std::string_view text, bool has_column_zero) {
  Splitter splitter{{}, trimmed(text)};
  while (splitter.at < splitter.text.size() && splitter.fault.empty() &&
         !splitter.take_result(has_column_zero)) {
    if (splitter.take_remark()) continue;
    is_word_part(splitter.text[splitter.at]) ? splitter.take_word() : splitter.take_sign();
  }
  return std::move(splitter);
}

}  // namespace connect4
