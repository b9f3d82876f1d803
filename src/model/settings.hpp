// The player's standing choices, and the handicaps of the people at this keyboard.
#pragma once

#include <algorithm>
#include <map>

#include "model/record.hpp"

namespace connect4::model {

/// What evens a game between unequal people at one keyboard. It belongs to a person, by name, and
/// follows them to either seat.
struct Handicap {
  std::optional<TimeControl> clock;  ///< In place of the game's. It may be off.
  bool threats = false;              ///< They are shown the slots that win.
  HeadStart head_start = HeadStart::None;

  friend bool operator==(const Handicap&, const Handicap&) = default;
};

class Handicaps {
 public:
  /// The case of a name does not matter.
  Handicap of(std::string_view name) const;
  /// By seat.
  std::array<Handicap, 2> of(const Lineup& lineup) const;
  void set(std::string_view name, const Handicap& handicap);
  /// Those who have one, by caseless name.
  const std::map<std::string, Handicap>& all() const { return by_name_; }

  /// With the clocks, the warnings and the starter that its two people are due.
  Lineup applied_to(Lineup lineup) const;

  friend bool operator==(const Handicaps&, const Handicaps&) = default;

 private:
  std::map<std::string, Handicap> by_name_;
};

/// The seat that has lost so many of these games that it could do with a handicap.
std::optional<Seat> outmatched_seat(const Score& head_to_head);

enum class Theme : std::uint8_t { Default, Light, ColourBlind, Monochrome };

inline constexpr std::array themes = {Theme::Default, Theme::Light, Theme::ColourBlind,
                                      Theme::Monochrome};

/// In characters.
inline constexpr std::size_t longest_name = 24;

/// The ways of playing. Each keeps its own terms.
enum class Way : std::uint8_t { Bot, Hotseat, Friend, Club };

inline constexpr std::array ways = {Way::Bot, Way::Hotseat, Way::Friend, Way::Club};

/// What is chosen for one way of playing.
struct WayChoices {
  Terms terms;
  bool opponent_starts = false;  ///< The bot, or the second person, starts a new series.

  friend bool operator==(const WayChoices&, const WayChoices&) = default;
};

struct Settings {
  /// The way being set up. Only the bot or hot-seat is remembered, as the way of the next game.
  Way way = Way::Bot;
  Computer bot;
  const Variant* variant = variants().front();
  // These two wait unused while the variant has a board of its own.
  Size size;
  int connect = 4;
  std::array<WayChoices, ways.size()> by_way{};
  std::string own_name;              ///< Against the bot, or anyone at another terminal.
  std::array<std::string, 2> names;  ///< In hot-seat.
  Handicaps handicaps;
  Theme theme = Theme::Default;
  bool ascii = false;
  bool animation = true;
  bool mouse = true;
  bool bell = false;
  bool quiet = false;    ///< Line by line, the board is shown only when asked for.
  std::string club;      ///< Its folder.
  bool rated = true;     ///< Of challenges in the club.
  bool confirm = false;  ///< A move by correspondence is made only after a yes.

  /// The same settings, with another way being set up.
  Settings for_way(Way other) const;
  Settings with(const Variant& other) const;
  WayChoices& choices() { return by_way[static_cast<std::size_t>(way)]; }
  const WayChoices& choices() const { return by_way[static_cast<std::size_t>(way)]; }
  Terms& terms() { return choices().terms; }
  const Terms& terms() const { return choices().terms; }
  Terms& terms_of(Way other) { return by_way[static_cast<std::size_t>(other)].terms; }
  const Terms& terms_of(Way other) const { return by_way[static_cast<std::size_t>(other)].terms; }
  /// As chosen for the way being set up, and so empty for nobody by name.
  const std::string& name(Seat seat) const;
  void set_name(Seat seat, const std::string& chosen);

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
