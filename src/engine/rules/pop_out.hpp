// Pop Out: classic, where a player may take a disc of their own out of the bottom row instead.
#pragma once

#include <array>

#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

class PopOut final : public RuleSet {
 public:
  static constexpr std::array move_kinds = {MoveKind::Drop, MoveKind::Pop, MoveKind::TakeDraw};

  using RuleSet::RuleSet;

  std::string_view objection(const Geometry& geometry, const State& state,
                             Move move) const override {
    if (move.kind == MoveKind::Pop) return own_pop_objection(geometry, state, move.column);
    if (move.kind == MoveKind::TakeDraw && !is_full(geometry, state)) {
      return "the draw can be taken only when the board is full";
    }
    return {};
  }

  void play(const Geometry& geometry, State& state, Move move) const override {
    if (move.kind == MoveKind::Drop) {
      drop_disc(geometry, state, move.column);
      award_line(geometry, state, state.to_move);
    } else if (move.kind == MoveKind::Pop) {
      pop_disc(geometry, state, move.column);
      judge_pop(geometry, state);
    } else {
      finish(state, Outcome::Draw, Ending::DrawTaken);
    }
    end_turn(state);
  }

  int evaluate(const Geometry& geometry, const State& state) const override {
    return with_lines(geometry,
                      [&](const auto& lines) { return score(lines, sides_of(lines, state)); });
  }

  bool is_drop_or_pop() const override { return true; }
  bool counts_repetition(const State& /*state*/) const override { return true; }

  std::string_view instruction(const Geometry& geometry, const State& state) const override {
    const bool can_pop = (own_discs(state) & geometry.bottom()) != 0;
    if (is_full(geometry, state)) {
      return can_pop ? "The board is full: pop a disc or take the draw."
                     : "The board is full and you cannot pop: take the draw.";
    }
    return can_pop ? "Drop a disc, or pop one of yours from the bottom." : "Drop a disc.";
  }

 private:
  /// Odd and even rows mean little when a pop can change them or mark time. What counts instead
  /// is the bottom row, since its owner decides when each column sinks.
  template <class Word>
  static constexpr int score(const Lines<Word>& lines, const Sides<Word>& sides) {
    if (can_drop_to_win(lines, sides)) return winning_edge;
    const auto control = [&](Word discs) {
      const Word sinking = sinking_threats(lines, discs, lines.completing_cells(discs));
      return 25 * count(discs & lines.bottom()) + (sinking != 0 ? 120 : 0);
    };
    return shape_score(lines, sides) + threat_score(sides) + control(sides.own) -
           control(sides.theirs);
  }
};

inline constexpr PopOut pop_out{{
    .name = "popout",
    .title = "Pop Out",
    .summary = "Drop a disc, or pop one of yours out of the bottom.",
    .text = "On your turn, either drop a disc into a column that is not full, or pop one of your "
            "own discs out of the bottom row. The rest of that column then falls by one.\n"
            "An unbroken line of your discs across, up or along a diagonal wins. If your pop "
            "makes a line for both players, you win. If it makes one only for your opponent, your "
            "opponent wins.\n"
            "On a full board, the player to move either pops or takes a draw. The draw can be "
            "taken only then (house rule).\n"
            "The third time that the same board comes up with the same player to move, the game "
            "is drawn at once (house rule). So is a game that reaches 1,000 moves (house rule).",
    .size = {7, 6},
    .connect = 4,
    .resizable = true,
    .move_kinds = PopOut::move_kinds,
}};

}  // namespace connect4
