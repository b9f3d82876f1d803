#include "engine/rules/game_text.hpp"

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

/// The twins of '!' to '~', in three bytes each.
constexpr std::string_view full_width =
    "！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠"
    "ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ［＼］＾＿｀"
    "ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～";

struct Twins {
  std::string_view ascii;
  std::string_view characters;
};

constexpr auto twins_table = std::to_array<Twins>({
    {" ",
     "\u00a0\u202f\u3000\ufeff\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
     "\u200a\u200b"},
    {"-", "‐‑‒–—―−"},
    {"\"", "‘’‚‛“”„‟"},
    {",", "、"},
    {".", "⚪⚫⬜⬛·"},
    {"r", "🔴🟥"},
    {"y", "🟡🟨"},
    {"|", "│┃║"},
    {"+", "─━═┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╯╰┏┓┗┛┣┫┳┻╋╟╢╤╧"},
    {"10", "🔟"},
    {"", "\ufe0e\ufe0f\u20e3"},  // These only choose an emoji's look, or put a digit on a key.
});

bool continues_character(char byte) {
  return (byte & 0xc0) == 0x80;
}

/// Where the bytes are one whole character of the list. Nothing needs decoding to tell that.
std::optional<std::size_t> place_in(std::string_view list, std::string_view bytes) {
  const std::size_t at = list.find(bytes);
  if (at == std::string_view::npos || continues_character(bytes.front())) return std::nullopt;
  const std::size_t end = at + bytes.size();
  if (end < list.size() && continues_character(list[end])) return std::nullopt;
  return at;
}

char plain_ascii(char c) {
  if (c >= 'A' && c <= 'Z') return static_cast<char>(c - 'A' + 'a');
  if (c == '\r') return '\n';
  return c == '\n' || c == '\t' || c >= ' ' ? c : foreign_character;
}

std::string ascii_twin(std::string_view bytes) {
  if (bytes == "\xa0") return " ";  // The no-break space of Latin-1.
  if (const auto at = place_in(full_width, bytes))
    return {plain_ascii(static_cast<char>('!' + *at / 3))};
  for (const Twins& twins : twins_table) {
    if (place_in(twins.characters, bytes)) return std::string(twins.ascii);
  }
  return {foreign_character};
}

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at++;
    if ((text[begin] & 0x80) == 0) {
      plain += plain_ascii(text[begin]);
      continue;
    }
    while (at < text.size() && continues_character(text[at])) ++at;
    plain += ascii_twin(text.substr(begin, at - begin));
  }
  return plain;
}

std::string without_comments(std::string_view plain) {
  if (plain.find('#') == std::string_view::npos && plain.find("//") == std::string_view::npos)
    return std::string(plain);
  std::string kept;
  while (!plain.empty()) {
    const bool after_blank = kept.empty() || is_one_of(kept.back(), blanks);
    if (after_blank && (plain.starts_with('#') || plain.starts_with("//"))) {
      plain.remove_prefix(std::min(plain.find('\n'), plain.size()));
    } else {
      kept += plain.front();
      plain.remove_prefix(1);
    }
  }
  return kept;
}

std::string_view trimmed(std::string_view plain, std::string_view edges) {
  plain.remove_prefix(std::min(plain.find_first_not_of(edges), plain.size()));
  return plain.substr(0, plain.find_last_not_of(edges) + 1);
}

std::vector<std::string_view> parts_of(std::string_view plain, std::string_view separators) {
  std::array<bool, 256> separates{};
  for (const char c : separators) separates[static_cast<unsigned char>(c)] = true;
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0, at = 0; at <= plain.size(); ++at) {
    if (at < plain.size() && !separates[static_cast<unsigned char>(plain[at])]) continue;
    if (at > begin) parts.push_back(plain.substr(begin, at - begin));
    begin = at + 1;
  }
  return parts;
}

std::string quoted(std::string_view plain) {
  if (plain.front() == foreign_character) return "this character";
  return "'" +
         std::string(plain.substr(0, std::min<std::size_t>(12, plain.find_first_of("\t\n\x7f")))) +
         "'";
}

std::optional<std::string_view> moves_in_link(std::string_view plain) {
  const std::string_view link = trimmed(plain);
  const std::size_t key = std::min(link.find("?pos="), link.find("&pos="));
  // With anything beside the link, the text is not one game, and is left to be refused.
  if (key == std::string_view::npos || has_any_of(link, blanks)) return std::nullopt;
  const std::string_view rest = link.substr(key + 5);
  return rest.substr(0, rest.find_first_of("&#>\""));
}

}  // namespace connect4
