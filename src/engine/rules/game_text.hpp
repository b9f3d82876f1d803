// Clears a written game of everything that only comes from how it was typed, saved or sent.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

/// Stands for any character that has no ASCII twin.
inline constexpr char foreign_character = '\x7f';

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

/// Lower-case ASCII, from UTF-8. A red disc becomes 'r', a yellow one 'y' and a free slot '.'.
std::string plain_text(std::string_view text);
std::string without_comments(std::string_view plain);
std::string_view trimmed(std::string_view plain, std::string_view edges = blanks);
/// The parts between separators, without empty ones.
std::vector<std::string_view> parts_of(std::string_view plain, std::string_view separators);
/// A piece of plain text, short enough for a message.
std::string quoted(std::string_view plain);

/// The moves in a link such as https://connect4.gamesolver.org/?pos=4453, if the text is one.
std::optional<std::string_view> moves_in_link(std::string_view plain);

}  // namespace connect4
