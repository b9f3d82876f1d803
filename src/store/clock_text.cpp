// Time controls as people write them. The declarations are with the other values.
#include <cmath>

#include "store/values.hpp"

namespace connect4::store {
namespace {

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

/// 1500 is "1.5".
std::string thousandths_text(Duration::rep count) {
  std::string number =
      std::to_string(count / 1000) + "." + std::to_string(1000 + count % 1000).substr(1);
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return number;
}

}  // namespace

std::string control_text(const model::TimeControl& control) {
  if (control.is_off()) return "off";
  std::string seconds = thousandths_text(control.base.count()) + "s";
  if (control.per_turn) return seconds;
  const bool suits_minutes = control.base % 3s == 0s;
  return (suits_minutes ? thousandths_text(control.base.count() / 60) : seconds) + "+" +
         thousandths_text(control.increment.count());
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

}  // namespace connect4::store
