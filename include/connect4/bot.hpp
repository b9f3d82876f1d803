// The computer opponent.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

#include "connect4/game.hpp"

namespace connect4 {

enum class Level : std::uint8_t { Easy, Medium, Hard, Expert, Perfect };

inline constexpr std::array levels = {Level::Easy, Level::Medium, Level::Hard, Level::Expert,
                                      Level::Perfect};

/// "easy", "medium", "hard", "expert" or "perfect".
std::string_view to_string(Level level);
std::optional<Level> parse_level(std::string_view name);

/// A strength on the Elo scale: 200 points more score about three games in four.
struct Rating {
  int value = 0;

  friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// The range in which a Bot can be asked to play.
inline constexpr Rating lowest_rating{400};
inline constexpr Rating highest_rating{2400};

struct Choice {
  Move move;
  bool exact = false;       ///< The move is proved to be a best one.
  std::uint64_t nodes = 0;  ///< The positions searched to find it.
};

/// A player at one level. It keeps its tables between moves, and allocates them on first use.
/// One Bot serves one thread at a time; separate Bots share nothing.
class Bot {
 public:
  explicit Bot(Level level);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  Level level() const;
  /// The move depends on the level, the game and the seed alone, never on the clock or the
  /// machine. Empty if a stop was requested. Throws IllegalMove if the game is over.
  std::optional<Choice> choose(const Game& game, std::uint64_t seed,
                               const std::stop_token& stop = {});

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace connect4
