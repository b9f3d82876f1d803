#include <algorithm>
#include <limits>

#include "connect4/chances.hpp"
#include "connect4/coach.hpp"
#include "engine/coach/reasons.hpp"

namespace connect4::coach {
namespace {

/// A win in this many moves is a tactic to be seen. A longer one has a plainer reason, if any.
constexpr int short_win = 4;
/// The centre is a reason for this many moves of a game.
constexpr int early_moves = 10;

/// The winner's moves to the end, if the prospect is proved to have this standing.
int distance(const Prospect& prospect, Standing standing) {
  return prospect.exact && prospect.standing == standing ? prospect.moves
                                                         : std::numeric_limits<int>::max();
}

class Explainer {
 public:
  Explainer(const Game& game, const Analysis& analysis, const LineAfter& line_after)
      : position_(game.position()),
        mover_(position_.to_move()),
        is_early_(game.length() < early_moves && !position_.in_setup()),
        analysis_(analysis),
        line_after_(line_after) {}

  Reason merit(Move move) const {
    const Prospect prospect = prospect_of(move, analysis_);
    if (position_.after(move).is_over()) return story_of(position_, {move});
    const int win = distance(prospect, Standing::Win);
    const int loss = distance(prospect, Standing::Loss);
    if (loss > 1 && blocks(move)) return at_landing(Idea::Block, opponent(mover_), move, 0);
    if (std::min(win, loss) <= short_win) return story(move);
    const std::optional<Assessment> trap = quickest_loss(loss);
    const bool is_near = trap && trap->prospect.moves <= short_win;
    if (is_central(move) && !is_near) return at_landing(Idea::Centre, mover_, move, 1);
    if (prospect.exact && prospect.standing != Standing::Draw && !(is_early_ && is_near)) {
      return story(move);
    }
    return trap ? story(trap->move) : Reason{.owner = mover_, .line = {move}};
  }

  Reason fault(Move move) const {
    const Assessment best = hint_for(position_, analysis_).best;
    const int missed = distance(best.prospect, Standing::Win);
    const int loss = distance(prospect_of(move, analysis_), Standing::Loss);
    if (std::min(missed, loss) <= short_win) return story(missed <= loss ? best.move : move);
    if (lands_under_own_threat(move)) {
      if (Reason reason = refutation(move); reason.idea != Idea::None) return reason;
    }
    const Rules& rules = position_.rules();
    if (is_central(best.move) && off_centre(best.move, rules) < off_centre(move, rules)) {
      return at_landing(Idea::Centre, mover_, best.move, 1);
    }
    if (missed < loss && prospect_of(move, analysis_).standing != Standing::Loss) {
      return story(best.move);
    }
    return prospect_of(move, analysis_).exact ? story(move)
                                              : Reason{.owner = mover_, .line = {move}};
  }

  Reason refutation(Move move) const {
    const Prospect prospect = prospect_of(move, analysis_);
    Line line = line_after_(move);
    if (prospect.standing != Standing::Win && distance(prospect, Standing::Loss) > short_win &&
        lands_under_own_threat(move) && line.size() > 1 && line[1] == move) {
      return {Idea::WastedThreat, mover_, {above(landing(position_, move.column))}, line, 1};
    }
    // A likely line may end in a win that better play would avoid.
    if (!prospect.exact) return {.owner = mover_, .line = line};
    return story_of(position_, std::move(line));
  }

 private:
  Reason story(Move move) const { return story_of(position_, line_after_(move)); }

  Reason at_landing(Idea idea, Player owner, Move move, int moment) const {
    return {idea, owner, {landing(position_, move.column)}, {move}, moment};
  }

  bool blocks(Move move) const {
    return move.kind == MoveKind::Drop &&
           is_threat(landing(position_, move.column), position_, opponent(mover_));
  }

  bool lands_under_own_threat(Move move) const {
    return move.kind == MoveKind::Drop && position_.after(move).to_move() != mover_ &&
           is_threat(above(landing(position_, move.column)), position_, mover_);
  }

  /// The middle three columns, or the middle two of an even number.
  bool is_central(Move move) const {
    return is_early_ && move.kind == MoveKind::Drop && off_centre(move, position_.rules()) <= 2;
  }

  /// The plainest way to go wrong, of those that lose sooner than this.
  std::optional<Assessment> quickest_loss(int than) const {
    const auto loss = [](const Assessment& one) { return distance(one.prospect, Standing::Loss); };
    const Assessment worst = *std::ranges::min_element(analysis_, {}, loss);
    return loss(worst) < than ? std::optional(worst) : std::nullopt;
  }

  Position position_;
  Player mover_;
  bool is_early_;
  const Analysis& analysis_;
  const LineAfter& line_after_;
};

}  // namespace

Reason explain(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after) {
  const Explainer explainer(game, analysis, line_after);
  const Verdict verdict = verdict_on(move, analysis);
  if (verdict == Verdict::Best) return explainer.merit(move);
  const bool is_sound =
      verdict == Verdict::Good && !is_slip(move, analysis) && !is_oversight(move, analysis);
  return is_sound ? explainer.refutation(move) : explainer.fault(move);
}

Reason follow(const Game& game, Move move, const Analysis& analysis, const LineAfter& line_after) {
  return Explainer(game, analysis, line_after).refutation(move);
}

}  // namespace connect4::coach

namespace connect4 {
namespace {

// The reasons for a move that a player can see on the board.

using coach::has_two_threats;
using coach::in_column;
using coach::threats_at;

Hint::Reason reason_for(const Position& position, const Assessment& best) {
  using enum Hint::Reason;
  const Player mover = position.to_move();
  const Position after = position.after(best.move);
  if (winner(after.outcome()) == mover) return WinsNow;
  if (best.move.kind != MoveKind::Drop || after.is_over()) return Prospect;
  if (in_column(threats_at(0, position, opponent(mover)), best.move.column)) return Blocks;
  if (best.prospect.standing == Standing::Win)
    return has_two_threats(after, mover) ? TwoThreats : Prospect;
  const std::vector<Cell> traps = threats_at(1, position, opponent(mover));
  return !traps.empty() && !in_column(traps, best.move.column) ? StaysOut : Prospect;
}

bool is_forcing(Hint::Reason reason) {
  using enum Hint::Reason;
  return reason == WinsNow || reason == Blocks || reason == TwoThreats;
}

// Which reasons a player can use, and what to say in place of the others.

/// A line of so many moves can be followed to its end, and an idea that stands within half as many
/// can be seen coming.
constexpr int followable = 8;
/// The rated bots begin to count odd and even rows at about this rating.
constexpr Rating counts_rows{1400};

/// The lines through a free cell that either player can still make.
int room_at(const Position& position, Cell cell) {
  const Rules& rules = position.rules();
  int lines = 0;
  for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, -1}}) {
    for (int start = 1 - rules.connect(); start <= 0; ++start) {
      std::array<bool, 2> is_open = {true, true};
      for (int at = start; at < start + rules.connect(); ++at) {
        const Cell one{cell.column + at * step.column, cell.row + at * step.row};
        if (one.column < 0 || one.column >= rules.width() || one.row < 0 ||
            one.row >= rules.height()) {
          is_open = {};
        } else if (const std::optional<Player> owner = position.at(one)) {
          is_open[static_cast<std::size_t>(opponent(*owner))] = false;
        }
      }
      lines += static_cast<int>(std::ranges::count(is_open, true));
    }
  }
  return lines;
}

/// Whether the drop has more room than the move that it is compared with, or else the most of all.
bool has_room(const Position& position, Move move, const Reason& avoided) {
  const auto room = [&](Move one) {
    return room_at(position, coach::landing(position, one.column));
  };
  if (!avoided.line.empty()) return room(move) > room(avoided.line.front());
  return room(move) > 0 && std::ranges::all_of(position.legal_moves(), [&](Move other) {
           return room(other) <= room(move);
         });
}

}  // namespace

Hint hint_for(const Position& position, const Analysis& analysis) {
  if (analysis.empty()) throw Error("the analysis has no moves");
  const Assessment& best = analysis.front();
  // When every move loses as fast, a block is still what a player should try.
  for (const Assessment& equal : analysis) {
    if (equal.prospect == best.prospect && is_forcing(reason_for(position, equal))) {
      return {equal, reason_for(position, equal)};
    }
  }
  return {best, reason_for(position, best)};
}

bool is_usable(const Reason& reason, Rating rating) {
  if (reason.idea == Idea::None) return false;
  if (std::ssize(reason.line) <= followable) return true;
  if (reason.idea == Idea::OutOfMoves || reason.idea == Idea::Undercut)
    return reason.moment <= 1 && rating >= counts_rows;
  return reason.moment <= followable / 2;
}

Reason plain_reason(const Position& position, Move move, const Reason& avoided) {
  const Player mover = position.to_move();
  const Player other = opponent(mover);
  const Position after = position.after(move);
  const Cell cell = coach::landing(position, move.column);
  const auto reason = [move](Idea idea, Player owner, Cell about, int moment = 0) {
    return Reason{idea, owner, {about}, {move}, moment};
  };
  if (winner(after.outcome()) == mover && move.kind != MoveKind::TakeDraw)
    return reason(Idea::Win, mover, position.effects(move).back().cell);
  if (move.kind != MoveKind::Drop || after.is_over() || position.supply(mover).kept_goal > 0)
    return {.owner = mover, .line = {move}};
  if (coach::is_threat(cell, position, other)) return reason(Idea::Block, other, cell);
  if (coach::is_threat(coach::above(cell), after, other)) return {.owner = mover, .line = {move}};
  const bool avoids = avoided.idea != Idea::None && avoided.owner == other;
  if (avoids && avoided.idea == Idea::BuiltSlot && avoided.cells[0].column != move.column)
    return reason(Idea::KeepsOut, other, avoided.cells[0]);
  const bool guards = !coach::threats_from(cell, position, other).empty();
  const bool is_their_reply =
      avoided.line.size() > 1 && avoided.line[1] == move && avoided.line[0] != move;
  if (avoids && (is_their_reply || std::ranges::count(avoided.cells, cell) > 0))
    return reason(Idea::Guard, other, cell);
  if (const std::vector<Cell> made = coach::threats_from(cell, position, mover); !made.empty())
    return {Idea::Threat, mover, made, {move}, 1};
  if (guards) return reason(Idea::Guard, other, cell);
  if (!has_room(position, move, avoided)) return {.owner = mover, .line = {move}};
  const bool is_central = coach::off_centre(move, position.rules()) <= 1;
  return reason(is_central ? Idea::Centre : Idea::Room, mover, cell, 1);
}

}  // namespace connect4
