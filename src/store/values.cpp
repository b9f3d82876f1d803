#include "store/values.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace connect4::store {
namespace {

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

using namespace std::chrono_literals;

constexpr Duration shortest_base = 100ms;
constexpr Duration longest_base = 600min;
constexpr Duration longest_increment = 600s;

/// Reads "0.5", "90s" or "2 min". A number alone counts in `unit`.
std::optional<Duration> parse_duration(std::string_view word, Duration unit) {
  const std::size_t digits = std::min(word.find_first_not_of("0123456789. "), word.size());
  const std::string_view name = word.substr(digits);
  if (name == "s" || name == "sec") {
    unit = 1s;
  } else if (name == "m" || name == "min") {
    unit = 1min;
  } else if (!name.empty()) {
    return std::nullopt;
  }
  const auto number = text::parse_number<double>(text::trim(word.substr(0, digits)));
  if (!number || *number > 1e9) return std::nullopt;
  return Duration(std::llround(*number * static_cast<double>(unit.count())));
}

std::optional<model::TimeControl> parse_control(std::string_view word) {
  const auto parts = text::split(word, '+');
  if (parts.size() > 2) return std::nullopt;
  const bool alone = parts.size() == 1;
  const std::string_view first = text::trim(parts[0]);
  const auto base = parse_duration(first, 1min);
  const auto increment = alone ? Duration{} : parse_duration(text::trim(parts[1]), 1s);
  if (!base || !increment) return std::nullopt;
  return model::TimeControl{*base, *increment, alone && first.find('s') != std::string_view::npos};
}

bool is_word_for_off(std::string_view word) {
  return word == "off" || word == "none" || word == "no";
}

constexpr std::string_view handicap_prefix = "handicap.";
constexpr std::string_view handicap_part_words = "clock threats starts disc none";

/// The characters that would end a key. Before their numbers stands a %, which is itself %25.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> key_escapes = {
    {{" ", "%20"}, {":", "%3a"}, {"=", "%3d"}}};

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
  return text::words_for(levels, [](Level level) { return to_string(level); });
}

std::vector<std::string> theme_names() {
  return text::words_for(model::themes, theme_text);
}

std::vector<std::string> variant_names() {
  return text::words_for(variants(), &Variant::name);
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
  if (is_word_for_off(plain) || plain == "0") return 0;
  return read_number(word, 1, model::longest_match);
}

bool read_opening(std::string_view word) {
  return read_choice(word, {"empty", "fair"}, "opening") == 1;
}

model::HeadStart read_head_start(std::string_view word) {
  return static_cast<model::HeadStart>(read_choice(word, words_of(head_starts), "head start"));
}

std::uint64_t read_seed(std::string_view word) {
  return read_number<std::uint64_t>(word, 0, UINT64_MAX);
}

model::Theme read_theme(std::string_view word) {
  if (squeezed(word) == "colorblind") return model::Theme::ColourBlind;
  if (squeezed(word) == "mono") return model::Theme::Monochrome;
  return model::themes[read_choice(word, theme_names(), "theme")];
}

Size read_size(std::string_view word) {
  const std::string plain = text::replaced(text::printable(squeezed(word)), "×", "x");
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

std::string ending_text(Ending ending) {
  static constexpr std::array names = {"",           "line",       "discs kept", "full board",
                                       "draw taken", "repetition", "move limit", "resignation",
                                       "time",       "agreement",  "forfeit",    "aborted"};
  return names.at(static_cast<std::size_t>(ending));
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

std::string control_text(const model::TimeControl& control) {
  if (control.is_off()) return "off";
  std::string seconds = text::thousandths(control.base.count()) + "s";
  if (control.per_turn) return seconds;
  const bool suits_minutes = control.base % 3s == 0s;
  return (suits_minutes ? text::thousandths(control.base.count() / 60) : seconds) + "+" +
         text::thousandths(control.increment.count());
}

std::optional<model::TimeControls> read_clock(std::string_view word) {
  const std::string plain = text::lower(text::trim(word));
  const auto sides = text::split(plain, ',');
  const auto side = [&](std::size_t i) {
    const bool fits = sides.size() == 1 || sides.size() == 2;
    if (fits && is_word_for_off(text::trim(sides[i % sides.size()]))) return model::TimeControl();
    const auto control = fits ? parse_control(sides[i % sides.size()]) : std::nullopt;
    if (!control) {
      throw BadValue(text::quote(word) +
                     " is not a clock such as 2+3 (minutes, plus seconds a move), 15s (for every "
                     "move), 5+0,1+0 (odds) or off");
    }
    if (control->base < shortest_base || control->base > longest_base ||
        control->increment > longest_increment) {
      throw BadValue(text::quote(word) +
                     " is out of range: a clock has from 0.1 seconds to 600 minutes, and gains at "
                     "most 600 seconds a move");
    }
    return *control;
  };
  const model::TimeControls controls{side(0), side(1)};
  return controls[0].is_off() && controls[1].is_off() ? std::nullopt : std::optional(controls);
}

std::string clock_text(const std::optional<model::TimeControls>& clock) {
  if (!clock) return "off";
  const auto& [one, two] = *clock;
  return control_text(one) + (one == two ? "" : "," + control_text(two));
}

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
  std::string key = text::replaced(name, "%", "%25");
  for (const auto& [plain, escaped] : key_escapes) key = text::replaced(key, plain, escaped);
  return std::string(handicap_prefix) + key;
}

std::optional<std::string> name_in_handicap_key(std::string_view key) {
  if (!key.starts_with(handicap_prefix)) return std::nullopt;
  std::string name(key.substr(handicap_prefix.size()));
  for (const auto& [plain, escaped] : key_escapes) name = text::replaced(name, escaped, plain);
  return read_name(text::replaced(name, "%25", "%"));
}

}  // namespace connect4::store
