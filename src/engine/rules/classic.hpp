// Classic: take turns to drop, and the first line wins.
#pragma once

#include <array>

#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

class DropOnly : public RuleSet {
 public:
  static constexpr std::array move_kinds = {MoveKind::Drop};

  using RuleSet::RuleSet;

  void play(const Geometry& geometry, State& state, Move move) const override {
    drop_disc(geometry, state, move.column);
    judge_drop(geometry, state);
    end_turn(state);
  }

  int evaluate(const Geometry& geometry, const State& state) const override {
    return with_lines(geometry, [&](const auto& lines) {
      return drop_only_score(lines, sides_of(lines, state));
    });
  }

  int search_cost() const override { return 1; }
  bool is_drop_only() const override { return true; }

  Supply supply(const Geometry& geometry, const State& state, Player player) const override {
    // On a board with an odd number of cells, the first player has the extra disc.
    const int share = (geometry.cells() + (player == Player::First ? 1 : 0)) / 2;
    Supply result;
    result.discs_left = share - count(discs_of(state, player));
    return result;
  }
};

inline constexpr DropOnly classic{{
    .name = "classic",
    .title = "Classic",
    .summary = "Drop discs in turn. The first to make a line wins.",
    .text = "Take turns to drop one disc into a column that is not full. It falls to the lowest "
            "free slot.\n"
            "An unbroken line of your discs across, up or along a diagonal wins at once. A full "
            "board without a line is a draw.",
    .size = {7, 6},
    .connect = 4,
    .resizable = true,
    .move_kinds = DropOnly::move_kinds,
}};

}  // namespace connect4
