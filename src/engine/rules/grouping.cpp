#include "engine/rules/grouping.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "engine/rules/game_text.hpp"

namespace connect4 {
namespace {

using WordSpan = std::span<const std::string_view>;

constexpr Grouping table_row{.is_table_row = true};
constexpr Grouping maybe_table_row{.doubt = Doubt::TableRow};

std::string_view gap_after(const std::string_view* word) {
  return {word[0].data() + word[0].size(), word[1].data()};
}

bool is_number(std::string_view word) {
  return has_only(word, digits);
}

/// A word, and then a shorter number of one or two digits.
Grouping with_short_ending(WordSpan words, bool has_fields, const Rules& rules) {
  int number = 0;
  std::from_chars(words[1].data(), words[1].data() + words[1].size(), number);
  const bool may_be_score = 2 * number <= rules.width() * rules.height();
  // "44 1" is also how a game in pairs ends after three moves.
  if (moves_in_word(words[0]) > 2 && (may_be_score || has_fields)) return table_row;
  return {.doubt = Doubt::GameAndScore};
}

Grouping line_grouping(WordSpan words, const Rules& rules) {
  const auto is_single = [](auto word) { return is_ten(word) || moves_in_word(word) == 1; };
  if (words.size() < 2 || std::ranges::all_of(words, is_single)) return {};
  bool has_fields = false;
  for (const std::string_view& word : words.first(words.size() - 1))
    has_fields = has_fields || has_any_of(gap_after(&word), ",;\t|");
  std::vector<int> sizes(words.size());
  std::ranges::transform(words, sizes.begin(), moves_in_word);
  const int longest = std::ranges::max(sizes);
  const bool is_pair = words.size() == 2;
  if (is_pair && is_number(words[1]) && sizes[1] < std::min(sizes[0], 3))
    return with_short_ending(words, has_fields, rules);

  const auto lettered = std::ssize(words) - std::ranges::count_if(words, is_number);
  const bool is_even =
      std::all_of(sizes.begin(), sizes.end() - 1, [&](int n) { return n == longest; });
  // Turns of several moves make uneven groups of their own.
  if (lettered > 1 || (lettered == 1 && (!has_fields || longest < 3))) return {};
  if (has_fields) {
    if (is_even && longest <= 2) return {};
    const bool could_be_groups =
        is_even ? !is_pair || sizes[1] == longest : words.size() > 3 && longest <= 2;
    return could_be_groups ? maybe_table_row : table_row;
  }
  if (is_even || (longest <= 2 && words.size() > 3)) return {};
  const bool is_numbered_row =
      words.size() <= 3 && longest > 2 && sizes[0] < sizes[1] && sizes[1] == longest;
  return is_numbered_row ? table_row : maybe_table_row;
}

}  // namespace

bool is_ten(std::string_view word) {
  return word == "10" || (word.size() == 3 && is_letter(word[0]) && word.ends_with("10"));
}

int moves_in_word(std::string_view word) {
  const auto columns = std::ranges::count_if(word, is_digit);
  return static_cast<int>(columns > 0 ? columns : std::ssize(word));
}

Grouping grouping_of(WordSpan words, const Rules& rules) {
  std::vector<WordSpan> lines;
  for (std::size_t begin = 0, at = 0; at < words.size(); ++at) {
    if (at + 1 < words.size() && !has_any_of(gap_after(&words[at]), "\n")) continue;
    lines.push_back(words.subspan(begin, at + 1 - begin));
    begin = at + 1;
  }
  if (lines.empty()) return {};
  const Grouping first = line_grouping(lines.front(), rules);
  if (lines.size() == 1 || first.is_table_row) return first;
  const auto could_be_game = [](WordSpan line) {
    return line.size() > 2 ||
           (line.size() == 2 ? moves_in_word(line[1]) : 0) + moves_in_word(line[0]) > 2;
  };
  return {.doubt = std::ranges::any_of(lines, could_be_game) ? Doubt::SeveralGames : Doubt::None};
}

}  // namespace connect4
