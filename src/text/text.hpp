// Text is UTF-8 throughout the program. These convert to and from everything else.
#pragma once

#include <charconv>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::text {

/// The length of the UTF-8 sequence that starts with this byte; 1 for a byte that starts none.
std::size_t sequence_length(char first);
/// Removes the first character. A byte that is not valid UTF-8 is read as Latin-1.
char32_t take_character(std::string_view& text);
std::u32string decode(std::string_view text);
std::string encode(char32_t character);
std::string encode(std::u32string_view text);

/// Whether a terminal or a file would obey the character instead of showing it.
bool is_control(char32_t character);
/// Valid UTF-8 that is safe to print: each control character becomes '?'.
std::string printable(std::string_view text);

/// The same for texts that differ only in case, whatever the program's locale.
std::string caseless(std::string_view text);

/// For a terminal without UTF-8, each character beyond ASCII becomes '?'.
std::string for_charset(std::string_view text, bool utf8);

/// Turns the bytes of a file into UTF-8 as they arrive. It drops a byte-order mark, and knows
/// UTF-16 by its mark or by the zero byte in its first character.
class FileDecoder {
 public:
  std::string feed(std::string_view bytes);
  /// Whatever was held back for lack of the bytes after it.
  std::string finish();
  bool has_byte_order_mark() const { return is_marked_; }

 private:
  void detect();
  std::string take_utf16();

  bool is_detected_ = false;
  bool is_marked_ = false;
  std::optional<std::size_t> high_byte_;  ///< Which of each two it is, if the bytes are UTF-16.
  std::string pending_;
};

std::string decode_file(std::string_view bytes);

std::string to_base64(std::string_view bytes);
/// It stops at the padding, or at anything else that is no digit.
std::string from_base64(std::string_view digits);

// Fitting text into terminal columns. Widths come from the locale, as those of curses do.

/// Whether the locale knows how to show the character.
bool is_showable(char32_t character);
/// The character to draw for this one; 0 for none. Terminals disagree on the width of emoji that
/// are joined, tinted or paired as flags, so these are drawn in their parts, and a flag as letters.
char32_t drawn_as(char32_t character);
/// As drawn: 0, 1 or 2. One that cannot be shown counts 1, for the '?' that stands in for it.
int width(char32_t character);
int width(std::string_view text);
/// The longest start of the text that fits.
std::string_view clip(std::string_view text, int columns);
/// The text, or its start and two dots.
std::string shorten(std::string_view text, int columns);
/// With spaces added on the right to fill the columns.
std::string pad(std::string_view text, int columns);
/// Breaks at spaces and line ends, and inside a word only when it is wider than a line.
std::vector<std::string> wrap(std::string_view text, int columns);

// Small jobs on words and numbers that people type.

/// Without the spaces, tabs, line ends and no-break spaces at either end.
std::string_view trim(std::string_view text);
/// Lowers ASCII letters only.
std::string lower(std::string_view text);
std::string capitalised(std::string_view text);
/// "column 4 is full" becomes "Column 4 is full."
std::string sentence(std::string_view phrase);
/// "1 move", "2 moves".
std::string counted(long long count, std::string_view noun);
/// 1500 is "1.5".
std::string thousandths(long long count);
/// Someone's input, made safe and short enough to repeat in a message, in quotes.
std::string quote(std::string_view input);
/// One word to a shell, for a command that is printed to be pasted.
std::string shell_word(std::string_view word);
std::vector<std::string_view> split(std::string_view text, char separator);
/// With `to` in place of each `from`, which is not empty.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// "; did you mean 'x'?" if a candidate is a slip of the fingers away, or else nothing.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

/// What `word_for` gives for each item.
template <class Items, class WordFor>
std::vector<std::string> words_for(const Items& items, WordFor word_for) {
  std::vector<std::string> words;
  words.reserve(items.size());
  for (const auto& item : items) words.emplace_back(std::invoke(word_for, item));
  return words;
}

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
