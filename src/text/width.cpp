#include "text/width.hpp"

#include <algorithm>
#include <cwchar>

#include "text/unicode.hpp"
#include "text/words.hpp"

namespace connect4::text {
namespace {

std::size_t first_line_length(std::string_view paragraph, int columns) {
  const std::size_t fitting = clip(paragraph, columns).size();
  if (fitting == paragraph.size()) return fitting;
  const std::size_t space = paragraph.rfind(' ', fitting);
  if (space != std::string_view::npos && space > 0) return space;
  return std::max(fitting, std::min(sequence_length(paragraph[0]), paragraph.size()));
}

}  // namespace

bool is_showable(char32_t character) {
  return !is_control(character) && wcwidth(static_cast<wchar_t>(character)) >= 0;
}

char32_t drawn_as(char32_t character) {
  const auto within = [character](char32_t first, char32_t last) {
    return character >= first && character <= last;
  };
  constexpr char32_t flag_a = 0x1f1e6;
  if (within(flag_a, flag_a + 25)) return U'A' + (character - flag_a);
  const bool is_joiner = character == 0x200d;
  const bool is_keycap = character == 0x20e3;
  const bool is_variation = within(0xfe00, 0xfe0f);
  const bool is_skin_tone = within(0x1f3fb, 0x1f3ff);
  const bool is_flag_tag = within(0xe0020, 0xe007f);
  return is_joiner || is_keycap || is_variation || is_skin_tone || is_flag_tag ? 0 : character;
}

int width(char32_t character) {
  if (const char32_t drawn = drawn_as(character); drawn != character) return drawn == 0 ? 0 : 1;
  return is_showable(character) ? wcwidth(static_cast<wchar_t>(character)) : 1;
}

int width(std::string_view text) {
  int total = 0;
  while (!text.empty()) total += width(take_character(text));
  return total;
}

std::string_view clip(std::string_view text, int columns) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty(); length = text.size() - rest.size()) {
    columns -= width(take_character(rest));
    if (columns < 0) break;
  }
  return text.substr(0, length);
}

std::string shorten(std::string_view text, int columns) {
  if (width(text) <= columns || columns < 5) return std::string(clip(text, columns));
  return std::string(clip(text, columns - 2)) + "..";
}

std::string pad(std::string_view text, int columns) {
  return std::string(text).append(static_cast<std::size_t>(std::max(0, columns - width(text))),
                                  ' ');
}

std::vector<std::string> wrap(std::string_view text, int columns) {
  std::vector<std::string> lines;
  if (text.empty()) return lines;
  for (std::string_view paragraph : split(text, '\n')) {
    do {
      const std::size_t length = first_line_length(paragraph, columns);
      lines.emplace_back(paragraph.substr(0, length));
      paragraph = trim(paragraph.substr(length));
    } while (!paragraph.empty());
  }
  return lines;
}

}  // namespace connect4::text
