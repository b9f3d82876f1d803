#include "engine/coach/explain.hpp"

#include <algorithm>
#include <limits>

#include "connect4/chances.hpp"
#include "engine/coach/story.hpp"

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
