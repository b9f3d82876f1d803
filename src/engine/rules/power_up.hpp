// Power Up: classic with four special discs each. State::held has a bit for each one played.
#pragma once

#include <array>

#include "engine/rules/evaluation.hpp"
#include "engine/rules/referee.hpp"

namespace connect4 {

class PowerUp final : public RuleSet {
 public:
  static constexpr std::array move_kinds = {MoveKind::Drop, MoveKind::Anvil,  MoveKind::Bomb,
                                            MoveKind::Wall, MoveKind::Double, MoveKind::Pop};

  using RuleSet::RuleSet;

  std::string_view objection(const Geometry& geometry, const State& state,
                             Move move) const override {
    if (state.step == Opening) return opening_objection(geometry, state, move);
    if (state.step == AfterBomb) {
      if (move.kind != MoveKind::Pop) return "the bomb must now pop an opponent's bottom disc";
      const bool is_theirs = (their_discs(state) & geometry.bit({move.column, 0})) != 0;
      return is_theirs ? "" : "a bomb pops only your opponent's bottom discs";
    }
    if (move.kind != MoveKind::Drop) return "the second disc of a turn must be a plain one";
    if (state.step == AfterWall && makes_line(geometry, state, move.column)) {
      return "the disc after a wall may not make a line";
    }
    return {};
  }

  void play(const Geometry& geometry, State& state, Move move) const override {
    if (move.kind == MoveKind::Pop) {
      pop_disc(geometry, state, move.column);
      judge_pop(geometry, state);
      return end_turn(state);
    }
    if (move.kind == MoveKind::Anvil) {
      for (Bits& discs : state.discs) discs &= ~geometry.column(move.column);
    }
    if (move.kind != MoveKind::Drop) state.held[index(state.to_move)] |= flag(move.kind);
    drop_disc(geometry, state, move.column);
    if (move.kind == MoveKind::Bomb) {
      award_line(geometry, state, state.to_move);
    } else {
      judge_drop(geometry, state);
    }
    state.step = step_after(move.kind);
    if (is_over(state) || state.step == Opening) end_turn(state);
  }

  int evaluate(const Geometry& geometry, const State& state) const override {
    return with_lines(geometry, [&](const auto& lines) { return score(lines, state); });
  }

  int search_cost() const override { return 3; }

  Supply supply(const Geometry& /*geometry*/, const State& state, Player player) const override {
    Supply result;
    for (const Special& special : specials) {
      if (holds(state, player, special.kind)) result.specials.push_back(special.kind);
    }
    return result;
  }

  std::string_view instruction(const Geometry& geometry, const State& state) const override {
    switch (state.step) {
      case AfterBomb: return "Pop one of your opponent's bottom discs.";
      case AfterWall: return "Drop a second disc. It may not make a line.";
      case AfterDouble: return "Drop a second disc.";
      default:
        return supply(geometry, state, state.to_move).specials.empty()
                   ? "Drop a disc."
                   : "Drop a plain disc or a special one.";
    }
  }

 private:
  enum Step : std::uint8_t { Opening, AfterBomb, AfterWall, AfterDouble };

  struct Special {
    MoveKind kind;
    int worth;  ///< Of having it still in hand.
    std::string_view when_spent;
  };

  static constexpr std::array<Special, 4> specials = {{
      {MoveKind::Anvil, 130, "you have already played your anvil"},
      {MoveKind::Bomb, 110, "you have already played your bomb"},
      {MoveKind::Wall, 110, "you have already played your wall"},
      {MoveKind::Double, 250, "you have already played your double"},
  }};

  static constexpr std::uint8_t flag(MoveKind kind) { return 1U << static_cast<int>(kind); }

  static constexpr bool holds(const State& state, Player player, MoveKind kind) {
    return (state.held[index(player)] & flag(kind)) == 0;
  }

  static constexpr Step step_after(MoveKind kind) {
    switch (kind) {
      case MoveKind::Bomb: return AfterBomb;
      case MoveKind::Wall: return AfterWall;
      case MoveKind::Double: return AfterDouble;
      default: return Opening;
    }
  }

  static bool makes_line(const Geometry& geometry, const State& state, int column) {
    return geometry.has_line(own_discs(state) | landing_cell(geometry, state, column));
  }

  static std::string_view opening_objection(const Geometry& geometry, const State& state,
                                            Move move) {
    if (move.kind == MoveKind::Pop) return "you can pop only after playing your bomb";
    for (const Special& special : specials) {
      if (special.kind == move.kind && !holds(state, state.to_move, move.kind)) {
        return special.when_spent;
      }
    }
    if (move.kind == MoveKind::Bomb && (their_discs(state) & geometry.bottom()) == 0) {
      return "your opponent has no bottom disc for the bomb to pop";
    }
    return move.kind == MoveKind::Wall ? wall_objection(geometry, state, move.column) : "";
  }

  static std::string_view wall_objection(const Geometry& geometry, State state, int column) {
    if (makes_line(geometry, state, column)) return "a wall may not make a line";
    drop_disc(geometry, state, column);
    for (int second = 0; second < geometry.width(); ++second) {
      if (landing_cell(geometry, state, second) != 0 && !makes_line(geometry, state, second)) {
        return {};
      }
    }
    return "a wall needs room for a second disc that makes no line";
  }

  /// Whether two drops in a row make a line: side by side, or the second on top of the first.
  template <class Word>
  static constexpr bool double_wins(const Lines<Word>& lines, const Sides<Word>& sides) {
    for (Word rest = lines.landing_cells(sides.occupied()); rest != 0; rest &= rest - 1) {
      const Word first = rest & ~(rest - 1);
      const Word seconds = lines.landing_cells(sides.occupied() | first);
      if ((lines.completing_cells(sides.own | first) & seconds) != 0) return true;
    }
    return false;
  }

  /// Odd and even rows are left out: the special discs change them at will.
  template <class Word>
  static constexpr int score(const Lines<Word>& lines, const State& state) {
    const Sides<Word> sides = sides_of(lines, state);
    const bool opens = state.step == Opening;
    if ((opens || state.step == AfterDouble) && can_drop_to_win(lines, sides)) return winning_edge;
    if (opens && holds(state, state.to_move, MoveKind::Double) && double_wins(lines, sides)) {
      return winning_edge;
    }
    int total = shape_score(lines, sides) + 2 * threat_score(sides);
    for (const Special& special : specials) {
      if (holds(state, state.to_move, special.kind)) total += special.worth;
      if (holds(state, opponent(state.to_move), special.kind)) total -= special.worth;
    }
    return total;
  }
};

inline constexpr PowerUp power_up{{
    .name = "powerup",
    .title = "Power Up",
    .summary = "Classic, plus an anvil, a bomb, a wall and a double.",
    .text = "Take turns to drop a disc. An unbroken line of your discs across, up or along a "
            "diagonal wins at once. Plain discs never run out.\n"
            "You also hold one each of four special discs, and may start a turn with one instead "
            "of a plain disc. It goes into a column that is not full, and from then on is a plain "
            "disc of your colour.\n"
            "The anvil removes every disc in its column and lands on the bottom row.\n"
            "The bomb lands as usual. Unless that wins, you then pop any one of your opponent's "
            "discs out of the bottom row, and its column falls by one. If that makes a line of "
            "yours, you win; if only one of your opponent's, your opponent wins. You can play the "
            "bomb only if your opponent has a bottom disc (house rule).\n"
            "The wall lands as usual, and you then drop a plain disc. Neither may make a line, so "
            "you can play the wall only where such a second drop exists (house rule).\n"
            "The double lands as usual, and unless the game is over you then drop a plain disc. "
            "Either may win.\n"
            "A full board without a line is a draw, unless a bomb's pop is still to come.",
    .size = {7, 6},
    .connect = 4,
    .resizable = true,
    .move_kinds = PowerUp::move_kinds,
}};

}  // namespace connect4
