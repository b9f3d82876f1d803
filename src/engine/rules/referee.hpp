// A rule set on a particular board, with the laws that all variants share. The public classes,
// perft and the searches all play through it.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string_view>

#include "connect4/game.hpp"
#include "engine/rules/geometry.hpp"

namespace connect4 {

// The things that can be done to a board, from which the rule sets are built.

using detail::State;

constexpr std::size_t index(Player player) {
  return static_cast<std::size_t>(player);
}

constexpr Bits discs_of(const State& state, Player player) {
  return state.discs[index(player)];
}

constexpr Bits own_discs(const State& state) {
  return discs_of(state, state.to_move);
}

constexpr Bits their_discs(const State& state) {
  return discs_of(state, opponent(state.to_move));
}

constexpr Bits occupied(const State& state) {
  return state.discs[0] | state.discs[1];
}

constexpr bool is_over(const State& state) {
  return state.outcome != Outcome::Ongoing;
}

constexpr bool is_full(const Geometry& geometry, const State& state) {
  return occupied(state) == geometry.board();
}

/// Whether the move between these states left its player with more of the same turn to play.
constexpr bool turn_goes_on(const State& before, const State& after) {
  return !is_over(after) && after.step != 0 && after.to_move == before.to_move;
}

/// Whether two states count as one for the draw by repetition, however each was reached.
constexpr bool repeats(const State& a, const State& b) {
  return a.discs == b.discs && a.to_move == b.to_move && a.held == b.held;
}

/// Where a disc dropped in the column would land; no bit if the column is full.
constexpr Bits landing_cell(const Geometry& geometry, const State& state, int column) {
  return geometry.landing_cells(occupied(state)) & geometry.column(column);
}

constexpr void drop_disc(const Geometry& geometry, State& state, int column) {
  state.discs[index(state.to_move)] |= landing_cell(geometry, state, column);
}

/// One player's discs after a pop in the column with this mask.
template <class Word>
constexpr Word sunk(Word discs, Word column) {
  return (discs & ~column) | (((discs & column) >> 1) & column);
}

/// Takes out the bottom disc of a column, and lets the rest sink.
constexpr void pop_disc(const Geometry& geometry, State& state, int column) {
  for (Bits& discs : state.discs) discs = sunk(discs, geometry.column(column));
}

/// Why the player to move may not pop that column, where only one's own discs can be popped.
constexpr std::string_view own_pop_objection(const Geometry& geometry, const State& state,
                                             int column) {
  const Bits cell = geometry.bit({column, 0});
  if ((own_discs(state) & cell) != 0) return {};
  return (their_discs(state) & cell) != 0 ? "you can pop only your own bottom discs"
                                          : "that column has no disc to pop";
}

constexpr void finish(State& state, Outcome outcome, Ending ending) {
  state.outcome = outcome;
  state.ending = ending;
}

constexpr void end_turn(State& state) {
  state.to_move = opponent(state.to_move);
  state.step = 0;
}

/// Ends the game if the player has a line, and says whether it did.
constexpr bool award_line(const Geometry& geometry, State& state, Player player) {
  if (!geometry.has_line(discs_of(state, player))) return false;
  finish(state, win_for(player), Ending::Line);
  return true;
}

/// After a drop: the mover's line wins, and a full board without one is a draw.
constexpr void judge_drop(const Geometry& geometry, State& state) {
  if (!award_line(geometry, state, state.to_move) && is_full(geometry, state)) {
    finish(state, Outcome::Draw, Ending::FullBoard);
  }
}

/// After a pop: either player may have a line, and the popper's counts first.
constexpr void judge_pop(const Geometry& geometry, State& state) {
  if (!award_line(geometry, state, state.to_move)) {
    award_line(geometry, state, opponent(state.to_move));
  }
}

inline constexpr int max_evaluation = 20'000;

/// The interface that each variant implements, in one file of its own.
class detail::RuleSet {
 public:
  explicit constexpr RuleSet(const Variant& variant) : variant_(variant) {}
  RuleSet(const RuleSet&) = delete;
  RuleSet& operator=(const RuleSet&) = delete;

  constexpr const Variant& variant() const { return variant_; }

  virtual State start(const Geometry& /*geometry*/) const { return {}; }
  /// Why the move is illegal, or nothing. The Referee has already seen that the game is on, that
  /// the variant has this kind of move, and that the column exists and has room for a disc.
  virtual std::string_view objection(const Geometry& /*geometry*/, const State& /*state*/,
                                     Move /*move*/) const {
    return {};
  }
  /// Plays a legal move, and decides the outcome and who moves next.
  virtual void play(const Geometry& geometry, State& state, Move move) const = 0;
  /// How good an unfinished game looks for the player to move, within `max_evaluation` either way.
  /// The stronger levels choose freely among moves that differ by less than about 30.
  virtual int evaluate(const Geometry& geometry, const State& state) const = 0;
  /// The bot divides its node budgets by this, so that it takes about as long in every variant:
  /// 1 for the search of drop-only games, and more where nodes are slower or games longer.
  virtual int search_cost() const { return 2; }

  /// Whether the players simply take turns to drop, so that the exact solver applies.
  virtual bool is_drop_only() const { return false; }
  /// Whether a turn is one drop or one pop of the player's own, so that the bot's prover applies.
  virtual bool is_drop_or_pop() const { return false; }
  /// Whether a third occurrence of this state is a draw.
  virtual bool counts_repetition(const State& /*state*/) const { return false; }
  virtual bool in_setup(const State& /*state*/) const { return false; }
  virtual Supply supply(const Geometry& /*geometry*/, const State& /*state*/,
                        Player /*player*/) const {
    return {};
  }
  virtual std::string_view instruction(const Geometry& /*geometry*/, const State& /*state*/) const {
    return {};
  }

 protected:
  // Rule sets are constants that live as long as the program.
  ~RuleSet() = default;

 private:
  Variant variant_;
};

using detail::RuleSet;

/// The table of rule sets, classic first.
std::span<const RuleSet* const> rule_sets();

/// The legal moves of one position, without a heap allocation.
class MoveList {
 public:
  /// The most there can be: every kind of move in every column.
  static constexpr int capacity = (static_cast<int>(MoveKind::TakeDraw) + 1) * max_side;

  void push_back(Move move) { moves_[size_++] = move; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return begin() + size_; }

 private:
  std::array<Move, capacity> moves_;
  std::size_t size_ = 0;
};

class detail::Referee {
 public:
  explicit Referee(const Rules& rules)
      : rules_(rules), geometry_(rules.size(), rules.connect()), rule_set_(*rules.rule_set_) {}

  const Rules& rules() const { return rules_; }
  const Geometry& geometry() const { return geometry_; }
  const RuleSet& rule_set() const { return rule_set_; }

  std::optional<IllegalMove> objection(const State& state, Move move) const;
  MoveList legal_moves(const State& state) const;

  /// The state after a legal move.
  State after(State state, Move move) const {
    rule_set_.play(geometry_, state, move);
    return state;
  }
  /// The same from the last state of a game, with the draws by repetition and by length.
  State after(std::span<const State> history, Move move) const;

  // The engine's way in and out of the public classes.
  Position position(const State& state) const { return {rules_, state}; }
  static const State& state_of(const Position& position) { return position.state_; }
  /// Every state from the start to the game's position.
  static std::span<const State> history_of(const Game& game) {
    return std::span(game.states_).first(game.played() + 1);
  }

 private:
  bool lacks_room(const State& state, Move move) const;

  Rules rules_;
  Geometry geometry_;
  const RuleSet& rule_set_;
};

using detail::Referee;

}  // namespace connect4
