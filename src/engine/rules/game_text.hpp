// Clears a written game of everything that only comes from how it was typed, saved or sent.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

/// In plain text, a character that has no ASCII twin, such as an emoji.
constexpr bool is_picture(char c) {
  return (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) >= 0x7f;
}

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_letter(char c) {
  return c >= 'a' && c <= 'z';
}

constexpr bool is_one_of(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

constexpr bool has_any_of(std::string_view text, std::string_view set) {
  return text.find_first_of(set) != std::string_view::npos;
}

constexpr bool has_only(std::string_view text, std::string_view set) {
  return text.find_first_not_of(set) == std::string_view::npos;
}

inline constexpr std::string_view blanks = " \t\n";
inline constexpr std::string_view digits = "0123456789";

/// A byte for each character of UTF-8, in lower case, and without NumPy's names of types. A red
/// disc becomes 'r', a yellow one 'y', a white one 'W', a black one 'K' and a blank square '.'.
/// Each other picture gets a byte of its own.
std::string plain_text(std::string_view text);
/// Also without the fences of a block of code.
std::string without_comments(std::string_view plain);
std::string_view trimmed(std::string_view plain, std::string_view edges = blanks);
/// The parts between separators, without empty ones.
std::vector<std::string_view> parts_of(std::string_view plain, std::string_view separators);
std::string joined(const std::vector<std::string>& parts);
/// The words of the list are parted by spaces.
bool is_listed(std::string_view word, std::string_view list);
/// Takes a number of up to three digits off the front, if it follows the prefix.
std::optional<int> take_number(std::string_view& text, std::string_view prefix = {});
/// A piece of plain text, short enough for a message.
std::string quoted(std::string_view plain);

/// The moves in a link such as https://connect4.gamesolver.org/?pos=4453, if the text is one.
std::optional<std::string_view> moves_in_link(std::string_view plain);

}  // namespace connect4
