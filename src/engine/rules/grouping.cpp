#include "engine/rules/grouping.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "engine/rules/game_text.hpp"

namespace connect4 {
namespace {

std::string_view gap_after(const std::string_view& word) {
  return {word.data() + word.size(), (&word)[1].data()};
}

bool is_number(std::string_view word) {
  return has_only(word, digits);
}

Words first_line(Words words) {
  std::size_t count = std::min<std::size_t>(words.size(), 1);
  while (count < words.size() && !has_any_of(gap_after(words[count - 1]), "\n")) ++count;
  return words.first(count);
}

/// Whether each column's rows run on from the bottom, whichever end they are counted from.
bool obeys_gravity(Words pairs, std::size_t row_at, int height) {
  const int bottom = pairs[row_at][0] - '0';
  std::array<int, 10> discs{};
  for (std::size_t at = 0; at < pairs.size(); at += 2) {
    const int below = discs[pairs[at + 1 - row_at][0] - '0']++;
    if (pairs[at + row_at][0] - '0' != (bottom <= 1 ? bottom + below : bottom - below))
      return false;
  }
  return bottom <= 1 || bottom == height || bottom == height - 1;
}

}  // namespace

bool is_ten(std::string_view word) {
  return word == "10" || (word.size() == 3 && is_letter(word[0]) && word.ends_with("10"));
}

int moves_in_word(std::string_view word) {
  const auto columns = std::ranges::count_if(word, is_digit);
  return static_cast<int>(columns > 0 ? columns : std::ssize(word));
}

bool may_be_table_row(Words words) {
  words = first_line(words);
  const auto is_single = [](auto word) { return is_ten(word) || moves_in_word(word) == 1; };
  if (words.size() < 2 || std::ranges::all_of(words, is_single)) return false;
  std::vector<int> sizes(words.size());
  std::ranges::transform(words, sizes.begin(), moves_in_word);
  // "44 1" is how a game in pairs ends after three moves, but also a game and its score.
  if (words.size() == 2 && is_number(words[1]) && sizes[1] < std::min(sizes[0], 3)) return true;
  const bool has_fields = std::any_of(words.begin(), words.end() - 1, [](const auto& word) {
    return has_any_of(gap_after(word), ",;\t|");
  });
  const int longest = std::ranges::max(sizes);
  const auto lettered = std::ssize(words) - std::ranges::count_if(words, is_number);
  // Turns of several moves make uneven groups of their own.
  if (lettered > 1 || (lettered == 1 && (!has_fields || longest < 3))) return false;
  const bool is_even = std::count(sizes.begin(), sizes.end() - 1, longest) == std::ssize(sizes) - 1;
  return has_fields ? !is_even || longest > 2 : !is_even && (longest > 2 || words.size() <= 3);
}

bool may_be_several_games(Words words) {
  if (first_line(words).size() == words.size()) return false;
  for (Words line; !words.empty(); words = words.subspan(line.size())) {
    line = first_line(words);
    int moves = 0;
    for (const std::string_view word : line) moves += is_ten(word) ? 1 : moves_in_word(word);
    if (moves > 2) return true;
  }
  return false;
}

bool may_be_cells(Words words, int height) {
  if (words.size() < 4 || words.size() % 2 != 0) return false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const bool is_paired =
        at + 1 == words.size() || (gap_after(words[at]) == gap_after(words[0])) == (at % 2 == 0);
    if (!is_paired || words[at].size() != 1 || !is_number(words[at])) return false;
  }
  return obeys_gravity(words, 0, height) || obeys_gravity(words, 1, height);
}

}  // namespace connect4
