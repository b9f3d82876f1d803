// A rule set on a particular board, with the laws that all variants share. The public classes,
// perft and the searches all play through it.
#pragma once

#include <array>
#include <span>

#include "connect4/game.hpp"
#include "engine/rules/rule_set.hpp"

namespace connect4 {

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
