#include "engine/rules/labels.hpp"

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
