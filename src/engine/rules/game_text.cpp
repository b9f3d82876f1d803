// Makes a text plain, and takes from it what is no part of the game: comments, headings, and the
// brackets of a list.
#include <algorithm>
#include <array>

#include "connect4/error.hpp"
#include "engine/rules/reading.hpp"

namespace connect4 {
namespace {

constexpr char foreign_character = '\x7f';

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
    {".", "⬜⬛·"},
    {"W", "⚪○◯"},
    {"K", "⚫●"},
    {"x", "❌✖"},
    {"o", "⭕"},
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

/// `pictures` are the characters without a twin that the text has had so far.
std::string ascii_twin(std::string_view bytes, std::vector<std::string_view>& pictures) {
  if (bytes == "\xa0") return " ";  // The no-break space of Latin-1.
  if (const auto at = place_in(full_width, bytes))
    return {plain_ascii(static_cast<char>('!' + *at / 3))};
  for (const Twins& twins : twins_table) {
    if (place_in(twins.characters, bytes)) return std::string(twins.ascii);
  }
  const auto known = std::ranges::find(pictures, bytes) - pictures.begin();
  if (known == 0x80) return {foreign_character};
  if (known == std::ssize(pictures)) pictures.push_back(bytes);
  return {static_cast<char>(0x80 + known)};
}

/// The character for a chat's "red_circle" or "one".
std::optional<char> short_code_twin(std::string_view name) {
  const auto numbers =
      parts_of("zero one two three four five six seven eight nine keycap_ten", " ");
  if (const auto number = std::ranges::find(numbers, name); number != numbers.end())
    return static_cast<char>('0' + (number - numbers.begin()) % 10);
  if (!name.ends_with("_circle") && !name.ends_with("_square")) return std::nullopt;
  if (name.starts_with("large_")) name.remove_prefix(6);
  if (name.starts_with("white") || name.starts_with("black"))
    return name.ends_with("_square") ? '.' : name[0] == 'w' ? 'W' : 'K';
  if (!is_letter(name[0])) return std::nullopt;
  return is_one_of(name[0], "ry") ? name[0] : static_cast<char>(name[0] - 'a' + 'A');
}

/// Spells out ":red_circle:", and takes the names from "array([np.int64(4)], dtype=int8)".
std::string without_names(std::string_view plain) {
  constexpr std::size_t longest_name = 32;
  std::string kept;
  while (!plain.empty()) {
    const std::string_view next = plain.substr(0, longest_name);
    const std::size_t colon = next[0] == ':' ? next.find(':', 1) : std::string_view::npos;
    const auto twin =
        colon < next.size() ? short_code_twin(next.substr(1, colon - 1)) : std::nullopt;
    const bool is_call =
        next.starts_with("np.") || next.starts_with("array(") || next.starts_with("tensor(");
    const std::size_t name = is_call                      ? next.find('(')
                             : next.starts_with("dtype=") ? next.find(')')
                                                          : 0;
    if (name > 0 && name < next.size()) {
      plain.remove_prefix(name);
    } else {
      kept += twin.value_or(next[0]);
      plain.remove_prefix(twin ? colon + 1 : 1);
    }
  }
  return kept;
}

/// Markdown's "```json", with nothing after it on its line.
bool starts_with_fence(std::string_view plain) {
  if (!plain.starts_with("```")) return false;
  const std::size_t end = plain.find_first_not_of("abcdefghijklmnopqrstuvwxyz ", 3);
  return end == std::string_view::npos || plain[end] == '\n';
}

constexpr std::string_view between_items = " \t\r\n,;:/";
constexpr std::string_view openers = "[({";
/// Each level is read again for the one below, so nesting is bounded to keep reading quick.
constexpr int deepest_list = 4;

}  // namespace

std::string plain_text(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  std::vector<std::string_view> pictures;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t begin = at++;
    if (text[begin] == '\\' && at < text.size() && is_one_of(text[at], "nr")) {
      // A line end as a program writes it inside a string.
      plain += '\n';
      ++at;
      continue;
    }
    if ((text[begin] & 0x80) == 0) {
      plain += plain_ascii(text[begin]);
      continue;
    }
    while (at < text.size() && continues_character(text[at])) ++at;
    plain += ascii_twin(text.substr(begin, at - begin), pictures);
  }
  return has_any_of(plain, ":(=") ? without_names(plain) : plain;
}

std::string without_comments(std::string_view plain) {
  if (!is_one_of('#', plain) && !is_one_of('`', plain) &&
      plain.find("//") == std::string_view::npos)
    return std::string(plain);
  std::string kept;
  while (!plain.empty()) {
    const bool after_blank = kept.empty() || is_one_of(kept.back(), blanks);
    if (after_blank &&
        (plain.starts_with('#') || plain.starts_with("//") || starts_with_fence(plain))) {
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

std::string joined(const std::vector<std::string>& parts) {
  std::string whole;
  for (const std::string& part : parts) whole += part;
  return whole;
}

bool is_listed(std::string_view word, std::string_view list) {
  return std::ranges::count(parts_of(list, " "), word) > 0;
}

std::optional<int> take_number(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return std::nullopt;
  const std::string_view start = text.substr(prefix.size(), 3);
  const std::string number(start.substr(0, start.find_first_not_of(digits)));
  if (number.empty()) return std::nullopt;
  text.remove_prefix(prefix.size() + number.size());
  return std::stoi(number);
}

std::string quoted(std::string_view plain) {
  if (is_picture(plain.front())) return "a special character";
  plain = plain.substr(0, 20);
  const auto end = std::ranges::find_if(plain, [](char c) { return c < ' ' || is_picture(c); });
  return "'" + std::string(plain.begin(), end) + "'";
}

std::optional<std::string_view> moves_in_link(std::string_view plain) {
  const std::string_view link = trimmed(plain);
  const std::size_t key = std::min(link.find("?pos="), link.find("&pos="));
  // With anything beside the link, the text is not one game, and is left to be refused.
  if (key == std::string_view::npos || has_any_of(link, blanks)) return std::nullopt;
  const std::string_view rest = link.substr(key + 5);
  return rest.substr(0, rest.find_first_of("&#>\""));
}

std::optional<Rules> take_named_rules(std::string_view& plain) {
  if (!has_any_of(plain, ":")) return std::nullopt;
  for (const Variant* variant : variants()) {
    std::string_view rest = trimmed(plain);
    if (!rest.starts_with(plain_text(variant->title))) continue;
    rest.remove_prefix(variant->title.size());
    const std::optional<int> width = take_number(rest, " ");
    const std::optional<int> height = take_number(rest, "x");
    const std::optional<int> connect = take_number(rest, ", line of ");
    if (!rest.starts_with(':') || width.has_value() != height.has_value()) break;
    plain = rest.substr(1);
    try {
      return Rules(variant->name, width && height ? Size{*width, *height} : variant->size, connect);
    } catch (const BadRules& error) {
      throw BadGame(0, error.what());
    }
  }
  return std::nullopt;
}

std::string_view without_heading(std::string_view plain) {
  constexpr std::string_view in_name = "abcdefghijklmnopqrstuvwxyz_0123456789";
  for (std::string_view rest = trimmed(plain);
       rest.size() > 1 && rest[0] == '[' && is_letter(rest[1]);) {
    const std::size_t name_end = std::min(rest.find_first_not_of(in_name, 1), rest.size());
    const std::size_t end = rest.find("\"]");
    // A tag that changes the start or the rules cannot be passed over, and tags alone are no game.
    if (!rest.substr(name_end).starts_with(" \"") || end >= rest.size() - 2 ||
        is_listed(rest.substr(1, name_end - 1), "fen variant size"))
      break;
    plain = rest = trimmed(rest.substr(end + 2));
  }
  const std::size_t sign = plain.find('=');
  if (sign == std::string_view::npos) return plain;
  const std::string_view name = trimmed(plain.substr(0, sign));
  const std::string_view value = trimmed(plain.substr(sign + 1));
  const bool is_variable = !name.empty() && is_letter(name[0]) && has_only(name, in_name);
  return is_variable && value.find_first_of("[({\"'") == 0 ? value : plain;
}

std::optional<std::string_view> labelled_moves(std::string_view plain) {
  constexpr std::string_view label = "moves:";
  const std::size_t at = plain.find(label);
  if (at == std::string_view::npos || at != plain.rfind(label)) return std::nullopt;
  const std::string_view before = trimmed(plain.substr(0, at), " \t");
  if (!before.empty() && before.back() != '\n') return std::nullopt;
  const std::string_view rest = plain.substr(at + label.size());
  // Further lines of digits are the same moves, wrapped.
  return has_only(rest, "0123456789 \t\n") ? rest : rest.substr(0, rest.find('\n'));
}

std::string_view first_item(std::string_view text) {
  if (text.empty() || !is_one_of(text[0], "[({\"'"))
    return text.substr(0, text.find_first_of(between_items));
  int depth = 0;
  char quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (quote != 0) {
      at += c == '\\' ? 1 : 0;
      quote = c == quote ? '\0' : quote;
    } else if (c == '"' || c == '\'') {
      quote = c;
    } else {
      depth += is_one_of(c, openers) ? 1 : is_one_of(c, "])}") ? -1 : 0;
    }
    if (depth == 0 && quote == 0) return text.substr(0, at + 1);
  }
  return text;
}

std::vector<std::string_view> items_of(std::string_view text) {
  text = trimmed(text, between_items);
  for (int depth = 0; depth < deepest_list && text.size() > 1; ++depth) {
    if (!is_one_of(text[0], depth == 0 ? openers : "[(") || first_item(text) != text) break;
    text = trimmed(text.substr(1, text.size() - (is_one_of(text.back(), "])}") ? 2 : 1)),
                   between_items);
  }
  std::vector<std::string_view> items;
  for (; !text.empty(); text = trimmed(text.substr(items.back().size()), between_items))
    items.push_back(first_item(text));
  return items;
}

bool may_have_groups(std::string_view text) {
  const std::string_view inside =
      text.substr(std::min({text.find('['), text.find('('), text.size() - 1}) + 1);
  return std::ranges::any_of(std::string_view("[({\"'"),
                             [inside](char c) { return is_one_of(c, inside); });
}

bool is_list_of_groups(std::string_view text) {
  if (!may_have_groups(text) || text.empty() || !is_one_of(text[0], "[(") ||
      first_item(text) != text)
    return false;
  const std::vector<std::string_view> items = items_of(text);
  const auto is_group = [](std::string_view item) { return is_one_of(item[0], "[({\"'"); };
  return std::ranges::all_of(items, is_group) && (items.size() > 1 || has_any_of(text, "{"));
}

std::ptrdiff_t open_brackets(std::string_view text) {
  const auto count = [text](char c) { return std::ranges::count(text, c); };
  return count('[') + count('{') - count(']') - count('}');
}

std::string_view unquoted(std::string_view item) {
  const bool is_quoted = item.size() > 1 && is_one_of(item[0], "\"'") && item.back() == item[0];
  return is_quoted ? item.substr(1, item.size() - 2) : item;
}

}  // namespace connect4
