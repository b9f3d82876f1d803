// The interface that each variant implements, in one file of its own.
#pragma once

#include <span>
#include <string_view>

#include "engine/rules/state.hpp"

namespace connect4 {

inline constexpr int max_evaluation = 20'000;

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

}  // namespace connect4
