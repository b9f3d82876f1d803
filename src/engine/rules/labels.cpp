#include "engine/rules/labels.hpp"

#include <algorithm>

#include "connect4/error.hpp"
#include "engine/rules/game_text.hpp"

namespace connect4 {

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

}  // namespace connect4
