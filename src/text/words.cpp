// Small jobs on words and numbers that people type.
#include "text/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>

namespace connect4::text {
namespace {

/// The number of insertions, deletions, changes and swaps of neighbours between two words.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector distance(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      std::size_t best = std::max(i, j);
      if (i > 0 && j > 0) {
        const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
        best = std::min(
            {distance[i - 1][j] + 1, distance[i][j - 1] + 1, distance[i - 1][j - 1] + change});
      }
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        best = std::min(best, distance[i - 2][j - 2] + 1);
      }
      distance[i][j] = best;
    }
  }
  return distance.back().back();
}

}  // namespace

std::string_view trim(std::string_view text) {
  static constexpr std::array<std::string_view, 8> blanks = {
      " ", "\t", "\r", "\n", "\u00a0", "\u3000", "\ufeff", "\u200b"};
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    for (const std::string_view blank : blanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return result;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') result[0] += 'A' - 'a';
  return result;
}

std::string sentence(std::string_view phrase) {
  return capitalised(phrase) + (phrase.ends_with('?') ? "" : ".");
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + " " + std::string(noun) + (count == 1 ? "" : "s");
}

std::string thousandths(long long count) {
  std::string number =
      std::to_string(count / 1000) + "." + std::to_string(1000 + count % 1000).substr(1);
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return number;
}

std::string quote(std::string_view input) {
  constexpr std::size_t longest = 40;
  std::u32string start;
  while (!input.empty() && start.size() < longest) start += take_character(input);
  return "'" + printable(encode(start)) + (input.empty() ? "'" : "...'");
}

std::string shell_word(std::string_view word) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789+,-./:@_";
  if (!word.empty() && word.find_first_not_of(plain) == word.npos) return std::string(word);
  return "'" + replaced(word, "'", R"('\'')") + "'";
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    parts.push_back(text.substr(0, end));
  }
  return parts;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != text.npos;
       text.remove_prefix(at + from.size()))
    result.append(text.substr(0, at)).append(to);
  return result.append(text);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string result;
  for (const std::string& part : parts) {
    if (&part != parts.data()) result += separator;
    result += part;
  }
  return result;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t longest_word = 40;
  if (word.size() > longest_word) return {};
  std::size_t limit = word.size() < 5 ? 2 : 3;
  std::string result;
  for (const std::string& candidate : candidates) {
    if (const std::size_t distance = edit_distance(lower(word), candidate); distance < limit) {
      limit = distance;
      result = "; did you mean '" + candidate + "'?";
    }
  }
  return result;
}

template <>
std::optional<double> parse_number(std::string_view text) {
  // strtod would also take spaces, a plus sign, hexadecimal and "nan". The game leaves LC_NUMERIC
  // alone, so the point is always a point.
  const bool is_decimal = text.find_first_not_of("0123456789.eE+-") == std::string_view::npos;
  if (text.empty() || text.starts_with('+') || !is_decimal) return std::nullopt;
  const std::string digits(text);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(digits.c_str(), &end);
  if (errno != 0 || *end != '\0') return std::nullopt;
  return value;
}

}  // namespace connect4::text
