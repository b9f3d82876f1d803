#include "terminal/background.hpp"

#include <array>
#include <charconv>

#include "text/words.hpp"

namespace connect4::terminal {
namespace {

/// One to four hexadecimal digits, as a share of the most that so many can say.
std::optional<double> intensity(std::string_view digits) {
  unsigned value = 0;
  const char* end = digits.data() + digits.size();
  if (digits.empty() || digits.size() > 4) return std::nullopt;
  if (std::from_chars(digits.data(), end, value, 16).ptr != end) return std::nullopt;
  return value / static_cast<double>((1U << (4 * digits.size())) - 1);
}

}  // namespace

std::optional<ui::Background> background_in_reply(std::string_view reply) {
  if (!reply.starts_with("11;rgb:") && !reply.starts_with("11;rgba:")) return std::nullopt;
  // How bright red, green and blue each look to the eye.
  constexpr std::array weights = {0.299, 0.587, 0.114};
  const auto channels = text::split(reply.substr(reply.find(':') + 1), '/');
  if (channels.size() < weights.size()) return std::nullopt;
  double brightness = 0;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const std::optional<double> share = intensity(channels[i]);
    if (!share) return std::nullopt;
    brightness += weights[i] * *share;
  }
  return ui::Background{brightness > 0.5};
}

std::optional<ui::Background> background_in_variable(std::string_view value) {
  const std::size_t last = value.rfind(';');
  if (last == std::string_view::npos) return std::nullopt;
  const auto colour = text::parse_number<unsigned>(value.substr(last + 1));
  if (!colour || *colour > 15) return std::nullopt;
  // White, and the bright colours but for bright black.
  return ui::Background{*colour == 7 || *colour > 8};
}

}  // namespace connect4::terminal
