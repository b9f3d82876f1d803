// Small jobs on words and numbers that people type.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::text {

/// Without the spaces, tabs, line ends and no-break spaces at either end.
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
std::string capitalised(std::string_view text);
/// "column 4 is full" becomes "Column 4 is full."
std::string sentence(std::string_view phrase);
/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
/// Someone's input, made safe and short enough to repeat in a message, in quotes.
std::string quote(std::string_view input);
/// One word to a shell, for a command that is printed to be pasted.
std::string shell_word(std::string_view word);
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "; did you mean 'x'?" if a candidate is a slip of the fingers away, or else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

/// Empty unless all of the text is a decimal number that fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

/// The std::from_chars of a Mac or a BSD reads only whole numbers.
template <>
std::optional<double> parse_number(std::string_view text);

}  // namespace connect4::text
