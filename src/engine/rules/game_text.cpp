#include "engine/rules/game_text.hpp"

#include <algorithm>

namespace connect4 {
namespace {

/// Only what UTF-8 writes in up to three bytes is of any use here.
char32_t take_code_point(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const std::size_t length = first < 0xc0 ? 1 : first < 0xe0 ? 2 : 3;
  char32_t value = length == 1 ? first : first & (0xffU >> (length + 1));
  std::size_t taken = 1;
  for (; taken < length && taken < text.size() && (text[taken] & 0xc0) == 0x80; ++taken) {
    value = (value << 6) | (text[taken] & 0x3f);
  }
  text.remove_prefix(taken);
  return taken == length && (length == 1 || value >= 0x80) ? value : foreign_character;
}

char ascii_twin(char32_t c) {
  const auto within = [&c](char32_t first, char32_t last) { return c >= first && c <= last; };
  if (within(0xff01, 0xff5e)) c -= 0xff01 - '!';  // The full-width forms.
  if (within('A', 'Z')) return static_cast<char>(c - 'A' + 'a');
  if (c == '\r') return '\n';
  if (c == '\t' || c == 0xa0 || c == 0x202f || c == 0x3000 || c == 0xfeff || within(0x2000, 0x200b))
    return ' ';
  if (within(0x2010, 0x2015) || c == 0x2212) return '-';
  if (within(0x2018, 0x201f)) return '"';
  if (c == 0x3001) return ',';
  return c == '\n' || within(' ', '~') ? static_cast<char>(c) : foreign_character;
}

}  // namespace

std::string plain_game_text(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char c = ascii_twin(take_code_point(text));
    const bool after_blank = plain.empty() || plain.back() == ' ' || plain.back() == '\n';
    if (after_blank && (c == '#' || (c == '/' && text.starts_with('/')))) {
      text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()));
    } else {
      plain += c;
    }
  }
  return plain;
}

std::optional<std::string_view> moves_in_link(std::string_view plain_text) {
  const std::size_t key = std::min(plain_text.find("?pos="), plain_text.find("&pos="));
  if (key == std::string_view::npos) return std::nullopt;
  // With anything beside the link, the text is not one game, and is left to be refused.
  const std::size_t begin = plain_text.find_first_not_of(" \n");
  const std::string_view link =
      plain_text.substr(begin, plain_text.find_last_not_of(" \n") + 1 - begin);
  if (link.find_first_of(" \n") != std::string_view::npos) return std::nullopt;
  const std::string_view rest = link.substr(key - begin + 5);
  return rest.substr(0, rest.find_first_of("&#>\""));
}

}  // namespace connect4
