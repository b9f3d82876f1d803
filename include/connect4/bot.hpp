// The computer opponent.
#pragma once

#include <array>
#include <chrono>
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

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 mistakes the generated comparison with 0.
  friend constexpr auto operator<=>(Rating, Rating) = default;
};

/// The range in which a Bot can be asked to play. Later versions may widen it.
inline constexpr Rating lowest_rating{400};
inline constexpr Rating highest_rating{2400};

/// A level's strength, as measured in Classic on 7x6. Easy is 800 by definition; later
/// versions may measure the others again.
Rating rating_of(Level level);

struct Choice {
  Move move;
  bool exact = false;       ///< Proved to be a best move; in Pop Out and on 8x7, at least to win.
  std::uint64_t nodes = 0;  ///< The positions searched to find it.
};

/// Each of these ends a bot's thinking early, with the best move so far. None makes it stronger.
struct SearchLimits {
  std::optional<std::chrono::milliseconds> time;
  std::optional<std::uint64_t> nodes;  ///< A win or a block in one is looked for regardless.
  std::optional<int> depth;            ///< In turns. Forced moves and the book may see further.
  std::stop_token hurry;               ///< Unlike a stop in choose(), this still gives a move.
};

/// A player at one level or rating. It keeps its tables between moves, and allocates them on first
/// use. One Bot serves one thread at a time; separate Bots share nothing.
class Bot {
 public:
  explicit Bot(Level level);
  /// Errs as a person of that strength does. The number is calibrated for Classic on 7x6; under
  /// other rules a higher one is stronger. Throws Error outside lowest_rating to highest_rating.
  explicit Bot(Rating rating);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// For a bot that was made from a rating, the nearest level.
  Level level() const;
  /// The move depends on the strength, the game and the seed alone, never on the clock or the
  /// machine, though it may change between versions. Empty if a stop was requested. Throws
  /// IllegalMove if the game is over.
  std::optional<Choice> choose(const Game& game, std::uint64_t seed,
                               const std::stop_token& stop = {});
  /// For play on a clock: the same move if it is found within the limits, and otherwise the best
  /// so far. A time is kept to within a few milliseconds.
  Choice choose_within(const Game& game, std::uint64_t seed, const SearchLimits& limits);

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

/// How long a person would ponder the next move, from 0 (obvious, or the game is over) to 1.
/// It takes a few milliseconds at most. The figure may change between versions.
double difficulty_of(const Game& game);

/// Four discs after which best play is proved to draw, varied by the seed. Classic has them on 7x6
/// and on most boards of up to 30 cells. For other rules it is empty, whatever the seed. Which one
/// a seed gives may change between versions.
std::optional<Game> fair_opening(const Rules& rules, std::uint64_t seed);

}  // namespace connect4
