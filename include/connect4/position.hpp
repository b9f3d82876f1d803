// A moment in a game, as a small immutable value.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "connect4/error.hpp"
#include "connect4/rules.hpp"
#include "connect4/types.hpp"

namespace connect4 {

/// Nothing in this namespace is part of the interface.
namespace detail {

__extension__ using Bits = unsigned __int128;

struct State {
  std::array<Bits, 2> discs{};
  Player to_move = Player::First;
  Outcome outcome = Outcome::Ongoing;
  Ending ending = Ending::None;
  // The meaning of these three is the rule set's own. Step 0 is the start of a turn.
  std::uint8_t step = 0;
  std::uint8_t note = 0;
  std::array<std::uint8_t, 2> held{};

  friend bool operator==(const State&, const State&) = default;
};

}  // namespace detail

/// One thing that a move does to a disc.
struct Effect {
  enum class Kind : std::uint8_t {
    Fell,     ///< Fell from above the board into the cell.
    Popped,   ///< Left through the bottom; the discs above it sank by one.
    Kept,     ///< As Popped, and it now counts towards its owner's goal.
    Removed,  ///< Vanished from the cell.
  };

  Kind kind;
  Cell cell;
  Player owner;

  friend bool operator==(const Effect&, const Effect&) = default;
};

/// What a player has off the board.
struct Supply {
  std::optional<int> discs_left;   ///< Empty where discs never run out.
  int kept = 0;                    ///< Discs kept so far...
  int kept_goal = 0;               ///< ...and how many win; 0 where none are ever kept.
  std::vector<MoveKind> specials;  ///< Special discs not yet played.
};

class Position {
 public:
  /// The start of a game.
  explicit Position(const Rules& rules = {});

  const Rules& rules() const { return rules_; }
  /// Whose disc is in the cell; empty for a free cell and outside the board.
  std::optional<Player> at(Cell cell) const;
  /// The number of discs in a column.
  int height(int column) const;
  Player to_move() const { return state_.to_move; }
  Outcome outcome() const { return state_.outcome; }
  Ending ending() const { return state_.ending; }
  bool is_over() const { return outcome() != Outcome::Ongoing; }
  /// Every disc of the winner's lines; empty unless the game ended with a line.
  std::vector<Cell> winning_cells() const;

  std::vector<Move> legal_moves() const;
  /// Why the move may not be played; empty if it may.
  std::optional<IllegalMove> objection(Move move) const;
  bool is_legal(Move move) const { return !objection(move); }
  /// Throws IllegalMove. Draws by repetition or length need the past, so only Game finds them.
  Position after(Move move) const;
  /// What the move would do, in order. Throws IllegalMove.
  std::vector<Effect> effects(Move move) const;

  Supply supply(Player player) const;
  /// What this step of the turn needs, as a sentence; empty where a plain drop is all there is.
  std::string_view instruction() const;
  /// Whether the board is still being filled, before play proper begins.
  bool in_setup() const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  friend class detail::Referee;
  Position(const Rules& rules, const detail::State& state) : rules_(rules), state_(state) {}

  Rules rules_;
  detail::State state_;
};

}  // namespace connect4
