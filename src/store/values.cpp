#include "store/values.hpp"

#include <algorithm>
#include <random>

#include "text/unicode.hpp"

namespace connect4::store {
namespace {

template <class Items, class Name>
std::vector<std::string> names_of(const Items& items, Name name) {
  std::vector<std::string> names;
  names.reserve(items.size());
  for (const auto& item : items) names.emplace_back(name(item));
  return names;
}

/// "Pop Out", "pop-out" and "popout" are the same word.
std::string squeezed(std::string_view word) {
  std::string result = text::lower(text::trim(word));
  std::erase_if(result, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return result;
}

/// `others` are the words that the caller has tried already, for the error to list.
model::Strength read_strength_among(std::string_view word, std::string_view others) {
  if (const auto level = parse_level(squeezed(word))) return *level;
  const auto number = text::parse_number<int>(text::trim(word));
  if (number && *number >= lowest_rating.value && *number <= highest_rating.value)
    return Rating{*number};
  throw BadValue("unknown level " + text::quote(word) + "; choose from " +
                 text::join(level_names(), ", ") + std::string(others) + ", or a rating from " +
                 std::to_string(lowest_rating.value) + " to " +
                 std::to_string(highest_rating.value));
}

}  // namespace

std::size_t read_choice(std::string_view word, const std::vector<std::string>& choices,
                        std::string_view what) {
  const auto found = std::ranges::find(choices, squeezed(word), squeezed);
  if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
  throw BadValue("unknown " + std::string(what) + " " + text::quote(word) + "; choose from " +
                 text::join(choices, ", "));
}

std::vector<std::string> words_of(std::string_view list) {
  const std::vector<std::string_view> words = text::split(list, ' ');
  return {words.begin(), words.end()};
}

std::vector<std::string> level_names() {
  return names_of(levels, [](Level level) { return to_string(level); });
}

std::vector<std::string> theme_names() {
  return names_of(model::themes, theme_text);
}

std::vector<std::string> variant_names() {
  return names_of(variants(), [](const Variant* variant) { return variant->name; });
}

bool read_starter(std::string_view word) {
  return read_choice(word, {"you", "bot"}, "starter") == 1;
}

bool read_flag(std::string_view word) {
  const std::string flag = squeezed(word);
  if (flag == "yes" || flag == "on" || flag == "true" || flag == "1") return true;
  if (flag == "no" || flag == "off" || flag == "false" || flag == "0") return false;
  throw BadValue(text::quote(word) + " is neither yes nor no");
}

model::Strength read_strength(std::string_view word) {
  return read_strength_among(word, "");
}

model::Computer read_computer(std::string_view word) {
  if (squeezed(word) == "adaptive") return {.adaptive = true};
  return {read_strength_among(word, ", adaptive")};
}

int read_best_of(std::string_view word) {
  const std::string plain = squeezed(word);
  if (plain == "off" || plain == "none" || plain == "no" || plain == "0") return 0;
  return read_number(word, 1, model::longest_match);
}

bool read_opening(std::string_view word) {
  return read_choice(word, {"empty", "fair"}, "opening") == 1;
}

model::HeadStart read_head_start(std::string_view word) {
  return static_cast<model::HeadStart>(read_choice(word, words_of(head_starts), "head start"));
}

model::Theme read_theme(std::string_view word) {
  if (squeezed(word) == "colorblind") return model::Theme::ColourBlind;
  if (squeezed(word) == "mono") return model::Theme::Monochrome;
  return model::themes[read_choice(word, theme_names(), "theme")];
}

Size read_size(std::string_view word) {
  std::u32string characters = text::decode(squeezed(word));
  std::ranges::replace(characters, U'×', U'x');
  const std::string plain = text::encode(characters);
  const auto sides = text::split(plain, 'x');
  const auto side = [&sides](std::size_t i) {
    return sides.size() == 2 ? text::parse_number<int>(sides[i]).value_or(0) : 0;
  };
  if (std::min(side(0), side(1)) < min_side || std::max(side(0), side(1)) > max_side) {
    throw BadValue(text::quote(word) + " is not a size from " + size_text({min_side, min_side}) +
                   " to " + size_text({max_side, max_side}) + ", such as 7x6");
  }
  return {side(0), side(1)};
}

const Variant& read_variant(std::string_view word) {
  for (const Variant* variant : variants()) {
    if (squeezed(variant->title) == squeezed(word)) return *variant;
  }
  return *variants()[read_choice(word, variant_names(), "variant")];
}

std::string read_name(std::string_view name) {
  std::u32string characters = text::decode(name);
  std::erase_if(characters, text::is_control);
  if (characters.size() > model::longest_name) {
    throw BadValue("a name has at most " + std::to_string(model::longest_name) + " characters");
  }
  return std::string(text::trim(text::encode(characters)));
}

std::string random_word(std::size_t length) {
  // No vowels, so no words; nothing that looks like another character.
  constexpr std::string_view alphabet = "23456789bcdfghjkmnpqrstvwxz";
  std::random_device device;
  std::string word(length, ' ');
  for (char& c : word) c = alphabet[device() % alphabet.size()];
  return word;
}

std::string flag_text(bool flag) {
  return flag ? "yes" : "no";
}

std::string computer_text(const model::Computer& bot) {
  return bot.adaptive ? "adaptive" : model::strength_text(bot.strength);
}

std::string best_of_text(int games) {
  return games == 0 ? "off" : std::to_string(games);
}

std::string opening_text(bool fair) {
  return fair ? "fair" : "empty";
}

std::string head_start_text(model::HeadStart start) {
  return words_of(head_starts)[static_cast<std::size_t>(start)];
}

std::string theme_text(model::Theme theme) {
  static constexpr std::array names = {"default", "light", "colour-blind", "monochrome"};
  return names[static_cast<std::size_t>(theme)];
}

std::string size_text(Size size) {
  return std::to_string(size.width) + "x" + std::to_string(size.height);
}

std::string rules_text(const Rules& rules) {
  const Variant& variant = rules.variant();
  std::string words(variant.title);
  if (variant.resizable) words += " " + size_text(rules.size());
  if (rules.connect() != variant.connect) words += ", line of " + std::to_string(rules.connect());
  return words;
}

}  // namespace connect4::store
