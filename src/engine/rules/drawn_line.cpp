#include "engine/rules/drawn_line.hpp"

#include <algorithm>

#include "connect4/rules.hpp"

namespace connect4 {
namespace {

constexpr std::string_view between_cells = " \t\n|[](){}<>,;:!\"'`/\\";
/// The row number 10, which follows '9'.
constexpr char ten = '9' + 1;

/// Puts a dot in the blanks of "|   | X |", "[ ][X]" and "' ' 'X'".
std::string with_blanks_filled(std::string_view line) {
  const auto bars = std::ranges::count(line, '|');
  // Seven cells that are joined by bars have none at their ends.
  const std::size_t margin = line.find('|');
  const bool is_open =
      bars == Size().width - 1 && margin > 0 && margin == line.size() - 1 - line.rfind('|');
  const std::string whole = is_open ? "|" + std::string(line) + "|" : std::string(line);
  std::string filled;
  char quote = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const char c = whole[at];
    filled += c;
    if (c == '"' || c == '\'') quote = quote == c ? '\0' : c;
    const char closer = c == '['                               ? ']'
                        : c == '('                             ? ')'
                        : c == quote || (c == '|' && bars > 2) ? c
                                                               : '\0';
    const std::size_t end =
        closer == 0 ? std::string::npos : whole.find_first_not_of(" \t", at + 1);
    if (end < whole.size() && whole[end] == closer && (end > at + 1 || c == quote))
      filled += free_slot;
  }
  return filled;
}

/// The one symbol for a number that is written "-1", "2." or "-0.0", or else the word as it is.
std::string symbols_of_word(std::string_view word) {
  std::string_view number = word.substr(0, word.find('.'));
  std::string_view fraction = word.substr(std::min(number.size() + 1, word.size()));
  if (fraction.ends_with("e+00")) fraction.remove_suffix(4);
  if (!has_only(fraction, "0")) return std::string(word);
  if (number == "-1") return {minus_one};
  if (number == "10") return {ten};
  if (number == "-0" || number == "+1") number.remove_prefix(1);
  return std::string(number.size() == 1 && is_digit(number[0]) ? number : word);
}

}  // namespace

DrawnLine::DrawnLine(std::string_view plain)
    : text(trimmed(plain)), has_bars(has_any_of(plain, "|")) {
  const std::string line = with_blanks_filled(plain);
  // Where every cell is in brackets, they mark none as the last move.
  const bool marks_last = std::ranges::count(line, '[') == 1;
  for (const std::string_view word : parts_of(line, between_cells)) {
    const std::size_t at = static_cast<std::size_t>(word.data() - line.data());
    if (marks_last && at > 0 &&
        (line.compare(at - 1, 3, "[x]") == 0 || line.compare(at - 1, 3, "[o]") == 0))
      last_played = static_cast<int>(cells.size());
    const std::string symbols = symbols_of_word(word);
    is_spaced = is_spaced && symbols.size() == 1;
    cells += symbols;
    (words += symbols) += ' ';
  }
  if (cells.size() < min_side || cells.size() > max_side + 2) return;
  const bool is_word = !is_spaced && is_letter(cells.front()) && is_letter(cells.back());
  may_be_row = !has_any_of(inner(), "3456789") &&
               symbols_in(is_word ? cells : inner()).size() <= 3 && !is_numbering() &&
               !is_comment(text);
}

bool DrawnLine::is_shaped_like(const DrawnLine& other) const {
  const auto is_alike = [](char a, char b) { return (a == ' ') == (b == ' '); };
  return has_bars == other.has_bars && std::ranges::equal(words, other.words, is_alike);
}

std::string_view DrawnLine::inner() const {
  return cells.size() < 2 ? std::string_view()
                          : std::string_view(cells).substr(1, cells.size() - 2);
}

bool DrawnLine::is_numbering() const {
  std::string names = cells;
  std::erase_if(names, [](char c) { return c == free_slot || is_one_of(c, frame_signs); });
  const auto begins = [&names](std::string_view all) { return all.starts_with(names); };
  return names.size() >= min_side &&
         (begins("1234567890") || begins("12345678910") || begins("123456789:") || begins(digits) ||
          begins("abcdefghij"));
}

bool DrawnLine::has_mostly(std::string_view symbols) const {
  const auto found =
      std::ranges::count_if(cells, [symbols](char c) { return is_one_of(c, symbols); });
  return 3 * found > 2 * std::ssize(cells);
}

bool is_comment(std::string_view text) {
  return (text.starts_with('#') || text.starts_with("//")) && has_word(text) &&
         !text.ends_with('#');
}

bool has_word(std::string_view text) {
  const auto is_word = [](char a, char b) {
    return is_letter(a) && is_letter(b) && !(is_one_of(a, "xory") && is_one_of(b, "xory"));
  };
  return std::ranges::adjacent_find(text, is_word) != text.end();
}

std::string symbols_in(std::string_view cells) {
  std::string symbols;
  for (const char c : cells) {
    if (!is_one_of(c, symbols)) symbols += c;
  }
  return symbols;
}

bool are_moves(std::string_view cells) {
  // One column does not hold a row of "eeeeeee", nor two as many discs as a board has cells.
  const bool is_empty_row = !cells.empty() && is_letter(cells[0]) &&
                            cells.starts_with(std::string(Size().width, cells[0]));
  return has_only(cells, "123456789abcdefghijp") && !has_only(cells, "12") && !is_empty_row;
}

}  // namespace connect4
