#include "store/handicap_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace connect4::store {
namespace {

constexpr std::string_view handicap_prefix = "handicap.";
constexpr std::string_view handicap_part_words = "clock threats starts disc none";

/// The characters that would end a key, and the sign that stands before them.
constexpr std::array<std::pair<char, std::string_view>, 4> key_escapes = {
    {{' ', "%20"}, {'%', "%25"}, {':', "%3a"}, {'=', "%3d"}}};

void change_part(model::Handicap& handicap, std::string_view part, std::string_view value) {
  const auto is_on = [value] { return value.empty() || read_flag(value); };
  if (part == "clock") {
    handicap.clock = read_own_clock(value);
  } else if (part == "threats") {
    handicap.threats = is_on();
  } else if (part == "starts" || part == "disc") {
    handicap.head_start = is_on() ? read_head_start(part) : model::HeadStart::None;
  } else if ((part == "none" || part == "off") && value.empty()) {
    handicap = {};
  } else {
    throw BadValue(text::quote(part == "none" || part == "off" ? value : part) +
                   " is not a handicap; choose from clock CLOCK, clock off, threats, starts, disc "
                   "and none");
  }
}

}  // namespace

std::optional<model::TimeControl> read_own_clock(std::string_view word) {
  if (word == "same") return std::nullopt;
  return read_clock(word).value_or(model::TimeControls())[0];
}

std::string handicap_text(const model::Handicap& handicap) {
  std::vector<std::string> parts;
  if (handicap.clock) parts.push_back("clock " + control_text(*handicap.clock));
  if (handicap.threats) parts.emplace_back("threats");
  if (handicap.head_start != model::HeadStart::None)
    parts.push_back(head_start_text(handicap.head_start));
  return parts.empty() ? "none" : text::join(parts, ", ");
}

model::Handicap read_handicap(std::string_view words, model::Handicap handicap) {
  std::u32string plain = text::decode(text::lower(words));
  for (const char32_t gap : {U',', U'\t', U'\u00a0'}) std::ranges::replace(plain, gap, U' ');
  std::vector<std::string> all = words_of(text::encode(plain));
  std::erase(all, "");
  std::erase(all, "and");
  for (auto part = all.begin(); part != all.end();) {
    const auto next = std::find_if(part + 1, all.end(), is_handicap_word);
    change_part(handicap, *part, text::join({part + 1, next}, " "));
    part = next;
  }
  return handicap;
}

bool is_handicap_word(std::string_view word) {
  return std::ranges::count(words_of(handicap_part_words), text::lower(word)) > 0;
}

std::string handicap_key(std::string_view name) {
  std::string key(handicap_prefix);
  for (const char& letter : name) {
    const auto* escape =
        std::ranges::find_if(key_escapes, [&](const auto& pair) { return pair.first == letter; });
    key += escape != key_escapes.end() ? escape->second : std::string_view(&letter, 1);
  }
  return key;
}

std::optional<std::string> name_in_handicap_key(std::string_view key) {
  if (!key.starts_with(handicap_prefix)) return std::nullopt;
  key.remove_prefix(handicap_prefix.size());
  std::string name;
  while (!key.empty()) {
    const auto* escape = std::ranges::find_if(
        key_escapes, [&](const auto& pair) { return key.starts_with(pair.second); });
    const bool is_escaped = escape != key_escapes.end();
    name += is_escaped ? escape->first : key.front();
    key.remove_prefix(is_escaped ? escape->second.size() : 1);
  }
  return read_name(name);
}

}  // namespace connect4::store
