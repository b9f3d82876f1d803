// Pop 10: fill the board, then pop discs out of lines to keep them. State::held counts the kept.
#pragma once

#include <algorithm>
#include <array>

#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

class PopTen final : public RuleSet {
 public:
  static constexpr std::array move_kinds = {MoveKind::Drop, MoveKind::Pop};

  using RuleSet::RuleSet;

  State start(const Geometry& /*geometry*/) const override { return {.step = Filling}; }

  std::string_view objection(const Geometry& geometry, const State& state,
                             Move move) const override {
    const bool pops = move.kind == MoveKind::Pop;
    if (state.step == Filling) {
      if (pops) return "popping begins once the board is full";
      const int row = count(occupied(state)) / geometry.width();
      const bool in_row = (occupied(state) & geometry.bit({move.column, row})) == 0;
      return in_row ? "" : "each row must be filled before the next is begun";
    }
    if (state.step == PuttingBack) {
      if (pops) return "the disc you popped must be put back first";
      const bool must_move = move.column == state.note && has_room_elsewhere(geometry, state);
      return must_move ? "the disc must go back into another column" : "";
    }
    return pops ? own_pop_objection(geometry, state, move.column)
                : "pop one of your bottom discs first";
  }

  void play(const Geometry& geometry, State& state, Move move) const override {
    if (move.kind == MoveKind::Pop) return play_pop(geometry, state, move.column);
    drop_disc(geometry, state, move.column);
    if (state.step == Filling && !is_full(geometry, state)) {
      state.to_move = opponent(state.to_move);
    } else {
      hand_over(geometry, state);
    }
  }

  int evaluate(const Geometry& geometry, const State& state) const override {
    const Lines<std::uint64_t> lines(geometry);
    return assets(lines, state, state.to_move) - assets(lines, state, opponent(state.to_move));
  }

  int search_cost() const override { return 8; }

  bool counts_repetition(const State& state) const override {
    return state.step == Popping || state.step == PoppingAgain;
  }

  bool in_setup(const State& state) const override { return state.step == Filling; }

  Supply supply(const Geometry& /*geometry*/, const State& state, Player player) const override {
    return {.kept = state.held[index(player)], .kept_goal = goal};
  }

  std::string_view instruction(const Geometry& geometry, const State& state) const override {
    switch (state.step) {
      case Filling: return "Fill the board, one row at a time.";
      case PoppingAgain: return "You keep that disc. Pop another.";
      case PuttingBack:
        return has_room_elsewhere(geometry, state) ? "Put your disc back in another column."
                                                   : "Put your disc back in the only free column.";
      default:
        return state.note == opponent_passed ? "Your opponent has no bottom disc, so you pop."
                                             : "Pop a bottom disc. You keep it if it is in a line.";
    }
  }

 private:
  enum Step : std::uint8_t { Popping, PoppingAgain, PuttingBack, Filling };

  static constexpr int goal = 10;
  /// State::note when Popping. When PuttingBack, it is the column that the disc came from.
  static constexpr std::uint8_t opponent_passed = 1;

  static bool has_room_elsewhere(const Geometry& geometry, const State& state) {
    return (geometry.board() & ~occupied(state) & ~geometry.column(state.note)) != 0;
  }

  static bool can_pop(const Geometry& geometry, const State& state) {
    return (own_discs(state) & geometry.bottom()) != 0;
  }

  static void hand_over(const Geometry& geometry, State& state) {
    end_turn(state);
    state.note = 0;
    if (can_pop(geometry, state)) return;
    end_turn(state);
    state.note = opponent_passed;
  }

  static void play_pop(const Geometry& geometry, State& state, int column) {
    const bool keeps = (geometry.lines(own_discs(state)) & geometry.bit({column, 0})) != 0;
    pop_disc(geometry, state, column);
    state.step = keeps ? PoppingAgain : PuttingBack;
    state.note = keeps ? 0 : static_cast<std::uint8_t>(column);
    if (!keeps) return;
    if (++state.held[index(state.to_move)] == goal) {
      finish(state, win_for(state.to_move), Ending::DiscsKept);
    } else if (!can_pop(geometry, state)) {
      end_turn(state);
      state.note = opponent_passed;
    }
  }

  /// Kept discs above all; then lines that reach the bottom row, where they pay; then the
  /// makings of more lines, and columns to work with.
  static int assets(const Lines<std::uint64_t>& lines, const State& state, Player player) {
    const auto discs = static_cast<std::uint64_t>(discs_of(state, player));
    const auto in_lines = static_cast<std::uint64_t>(lines.geometry().lines(discs));
    const int keepable = std::min(count(in_lines & lines.bottom()), 2);
    const int urgency = player == state.to_move ? 700 : 560;
    const int stacked = count(discs & (discs >> 1));
    const int side_by_side = count(discs & (discs >> lines.geometry().stride()));
    return 900 * state.held[index(player)] + urgency * keepable + 90 * count(in_lines) +
           75 * count(lines.completing_cells(discs)) + 25 * stacked + 60 * side_by_side +
           200 * count(discs & lines.bottom());
  }
};

inline constexpr PopTen pop_ten{{
    .name = "pop10",
    .title = "Pop 10",
    .summary = "Pop discs out of your lines. The first to keep ten wins.",
    .text = "First take turns to drop discs until the board is full, completing each row before "
            "the next is begun. Lines win nothing. The first player then starts.\n"
            "On your turn, pop one of your own discs out of the bottom row. If it was part of a "
            "line of four or more of yours, across, up or along a diagonal, you keep it and move "
            "again. If not, drop it back into another column, or into the same one if no other "
            "has room, and your turn ends.\n"
            "The first to keep ten discs wins.\n"
            "A player who should pop but has no disc in the bottom row is passed over, and keeps "
            "what they have (house rule).\n"
            "The third time that a player is about to pop from the same board, the game is a draw "
            "(house rule). So is a game that reaches 1,000 moves (house rule).",
    .size = {7, 6},
    .connect = 4,
    .resizable = false,
    .move_kinds = PopTen::move_kinds,
}};

}  // namespace connect4
