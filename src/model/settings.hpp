// The player's standing choices.
#pragma once

#include <algorithm>

#include "model/record.hpp"

namespace connect4::model {

enum class Theme : std::uint8_t { Default, Light, ColourBlind, Monochrome };

inline constexpr std::array themes = {Theme::Default, Theme::Light, Theme::ColourBlind,
                                      Theme::Monochrome};

/// In characters.
inline constexpr std::size_t longest_name = 24;

struct Settings {
  bool hotseat = false;
  Computer bot;
  bool opponent_starts = false;  ///< The bot, or the second person, starts a new series.
  const Variant* variant = variants().front();
  // These two wait unused while the variant has a board of its own.
  Size size;
  int connect = 4;
  Terms terms;
  std::array<std::string, 2> names;
  std::array<bool, 2> marked{};  ///< By seat, in hot-seat.
  Theme theme = Theme::Default;
  bool ascii = false;
  bool animation = true;
  bool mouse = true;
  bool bell = false;
  bool quiet = false;    ///< Line by line, the board is shown only when asked for.
  std::string club;      ///< Its folder.
  bool rated = true;     ///< Of challenges in the club.
  bool confirm = false;  ///< A move by correspondence is made only after a yes.

  Rules rules() const {
    return variant->resizable ? Rules(variant->name, size, connect) : Rules(variant->name);
  }
  /// The longest line that fits the size.
  int longest_line() const { return std::min(max_connect, std::max(size.width, size.height)); }
  void shorten_line_to_fit() { connect = std::min(connect, longest_line()); }

  friend bool operator==(const Settings&, const Settings&) = default;
};

/// Who the settings put at the table, and on what terms.
Lineup lineup_for(const Settings& settings, std::uint64_t seed = 0);

}  // namespace connect4::model
