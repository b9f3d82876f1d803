#include "engine/rules/brackets.hpp"

#include <algorithm>

#include "engine/rules/game_text.hpp"

namespace connect4 {
namespace {

constexpr std::string_view between_items = " \t\r\n,;:/";
constexpr std::string_view openers = "[({";
/// Each level is read again for the one below, so nesting is bounded to keep reading quick.
constexpr int deepest_list = 4;

}  // namespace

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
