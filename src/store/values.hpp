// The values that options, settings and saved games share. Each parser throws BadValue.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/settings.hpp"
#include "store/entries.hpp"
#include "text/words.hpp"

namespace connect4::store {

/// The index of the word among the choices, whatever its case. `what` names it in the error.
std::size_t read_choice(std::string_view word, const std::vector<std::string>& choices,
                        std::string_view what);
/// Whether it is the bot, and not you.
bool read_starter(std::string_view word);
bool read_flag(std::string_view word);
/// A level's name or a rating.
model::Strength read_strength(std::string_view word);
/// The same, or "adaptive".
model::Computer read_computer(std::string_view word);
/// "2+3", "0.5+1", "90s+1", "15s"; or "off"; or two of those with a comma, seat one's first.
std::optional<model::TimeControls> read_clock(std::string_view word);
/// 0 for "off".
int read_best_of(std::string_view word);
/// Whether it is "fair", and not "empty".
bool read_opening(std::string_view word);
model::HeadStart read_head_start(std::string_view word);
model::Theme read_theme(std::string_view word);
Size read_size(std::string_view word);
const Variant& read_variant(std::string_view word);
/// The name as valid UTF-8, without control characters.
std::string read_name(std::string_view name);

template <class Number>
Number read_number(std::string_view word, Number least, Number most) {
  const auto number = text::parse_number<Number>(text::trim(word));
  if (number && *number >= least && *number <= most) return *number;
  throw BadValue(text::quote(word) + " is not a number from " + std::to_string(least) + " to " +
                 std::to_string(most));
}

inline constexpr std::string_view usual_clocks = "off 5s 15s 30s 1+1 2+3 5+3 10+5";
/// In the order of HeadStart.
inline constexpr std::string_view head_starts = "none starts disc";

/// The words of a list with blanks between.
std::vector<std::string> words_of(std::string_view list);
std::vector<std::string> level_names();
std::vector<std::string> theme_names();
std::vector<std::string> variant_names();

/// Unpredictable, and easy to read out: 27 choices a character.
std::string random_word(std::size_t length);

std::string flag_text(bool flag);
std::string computer_text(const model::Computer& bot);
std::string control_text(const model::TimeControl& control);
std::string clock_text(const std::optional<model::TimeControls>& clock);
std::string best_of_text(int games);
std::string opening_text(bool fair);
std::string head_start_text(model::HeadStart start);
std::string theme_text(model::Theme theme);
std::string size_text(Size size);
/// "Classic 8x7, line of 5".
std::string rules_text(const Rules& rules);

}  // namespace connect4::store
