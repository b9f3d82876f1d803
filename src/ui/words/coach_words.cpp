// Hints, reasons and exercises in words.
#include "ui/words/coach_words.hpp"

#include <algorithm>
#include <array>

#include "connect4/chances.hpp"
#include "connect4/notation.hpp"
#include "text/text.hpp"
#include "ui/words/game_words.hpp"

namespace connect4::ui {
namespace {

std::string prospect_words(const Prospect& prospect) {
  if (!prospect.exact) {
    static constexpr std::array looks = {"looks bad", "looks even", "looks good"};
    return looks[static_cast<std::size_t>(prospect.standing)] + std::string(" (an estimate)");
  }
  if (prospect.standing == Standing::Draw) return "draws";
  return (prospect.standing == Standing::Win ? "wins in " : "loses in ") +
         std::to_string(prospect.moves);
}

std::string merit_words(const Prospect& prospect) {
  if (!prospect.exact) return "looks best (an estimate)";
  if (prospect.standing == Standing::Draw) return "holds the draw";
  return (prospect.standing == Standing::Loss ? "lasts longest: it " : "") +
         prospect_words(prospect);
}

/// "two threats", or as many more as the reason lists.
std::string threats_words(const Reason& reason) {
  const std::size_t count = reason.cells.size();
  return (count <= 2 ? "two" : count == 3 ? "three" : "several") + std::string(" threats");
}

std::string third_person(std::string phrase) {
  return phrase.insert(phrase.find(' '), "s");
}

/// A line that one player can still make.
struct OpenLine {
  Cell from;
  Cell to;
  int discs = -1;  ///< The player's, already in it.
};

/// The fullest of those through a free cell. It has no ends if its discs are under 0.
OpenLine open_line_through(const Position& position, Cell cell, Player player) {
  const Rules& rules = position.rules();
  OpenLine fullest;
  for (const Cell step : {Cell{1, 0}, Cell{1, 1}, Cell{1, -1}, Cell{0, 1}}) {
    const auto along = [&](int steps) {
      return Cell{cell.column + steps * step.column, cell.row + steps * step.row};
    };
    for (int start = 1 - rules.connect(); start <= 0; ++start) {
      int discs = 0;
      bool is_open = true;
      for (int at = start; at < start + rules.connect(); ++at) {
        const auto [x, y] = along(at);
        is_open = is_open && x >= 0 && x < rules.width() && y >= 0 && y < rules.height() &&
                  position.at({x, y}) != opponent(player);
        discs += position.at({x, y}) == player ? 1 : 0;
      }
      if (is_open && discs > fullest.discs)
        fullest = {along(start), along(start + rules.connect() - 1), discs};
    }
  }
  return fullest;
}

/// Says what the first move of a reason's line does. Each phrase begins with a regular verb in its
/// plain form, and players are never a subject without "must", "can" or "will", so that the same
/// words serve "It lets Ann..." and "Column 3 would let you...".
class ReasonTeller {
 public:
  ReasonTeller(const Position& position, const Reason& reason, const PlayerNames& names)
      : position_(position),
        reason_(reason),
        names_(names),
        is_own_(reason.owner == position.to_move()) {}

  std::string phrase() const {
    switch (reason_.idea) {
      case Idea::None: break;
      case Idea::Win: return win();
      case Idea::Block: return block();
      case Idea::BuiltSlot:
        return "build " + names_.whose(reason_.owner) + " winning slot at " + cell(0);
      case Idea::TwoThreats: return comes_to(threats_words(reason_) + " at once, at " + cells());
      case Idea::StackedThreats: return comes_to("two threats, one on the other, in " + stack());
      case Idea::ForcingMoves: return forcing_moves();
      case Idea::OutOfMoves: return out_of_moves();
      case Idea::Undercut:
        return comes_to("a threat at " + cell(0) + ", which makes " +
                        names_.whose(opponent(reason_.owner)) + " threat above it useless");
      case Idea::WastedThreat:
        return "waste " + names_.whose(reason_.owner) + " threat at " + cell(0) + ": " + other() +
               " can then block it";
      case Idea::Centre: return centre();
      case Idea::KeepsOut:
        return "keep out from under " + names_.whose(reason_.owner) + " winning slot at " + cell(0);
      case Idea::Guard: return "take the slot from which " + owner() + " could make a threat";
      case Idea::Threat:
        return (reason_.cells.size() > 1 ? "make threats at " : "make a threat at ") + cells();
      case Idea::Room: return "take a slot where more lines can still be made";
    }
    return {};
  }

  /// What the board shows of a move that has no idea behind it.
  std::string quiet_phrase() const {
    const Move move = reason_.line[0];
    const Player mover = position_.to_move();
    if (move.kind == MoveKind::TakeDraw) return "end the game level";
    if (move.kind != MoveKind::Drop)
      return "change the lines through column " + std::to_string(move.column + 1);
    const Cell slot{move.column, position_.height(move.column)};
    for (const Cell threat : threats(position_, mover)) {
      if (threat.column != slot.column)
        return "play for time, and keeps " + names_.whose(mover) + " threat at " +
               cell_words(threat);
    }
    const OpenLine own = open_line_through(position_, slot, mover);
    const OpenLine theirs = open_line_through(position_, slot, opponent(mover));
    const auto ends = [](const OpenLine& line) {
      return " line from " + cell_words(line.from) + " to " + cell_words(line.to);
    };
    if (theirs.discs > std::max(own.discs, 0))
      return "spoil " + names_.whose(opponent(mover)) + ends(theirs);
    if (own.discs < 0) return "play for time, in a slot that " + names_.who(mover) + " cannot use";
    return (own.discs > 0 ? "add to " + names_.whose(mover) : "start a") + ends(own);
  }

  /// Where the cells are, for a sentence that has already named the idea.
  std::string places() const {
    return reason_.idea == Idea::StackedThreats ? "in " + stack() : "at " + cells();
  }

 private:
  std::string owner() const { return names_.who(reason_.owner); }
  std::string other() const { return names_.who(opponent(reason_.owner)); }

  std::string cell(std::size_t at) const { return cell_words(reason_.cells[at]); }
  std::string cells() const { return list_words(words_for_each(reason_.cells, cell_words)); }
  std::string stack() const {
    const Cell lower = reason_.cells[0];
    return "column " + std::to_string(lower.column + 1) + ", rows " +
           std::to_string(lower.row + 1) + " and " + std::to_string(lower.row + 2);
  }

  /// The verb says whether the threats stand already, come with the next move, or come later.
  std::string comes_to(const std::string& threats) const {
    const bool is_later = reason_.moment > (is_own_ ? 1 : 2);
    const std::string verb = reason_.moment == 0 ? "keep " : "make ";
    if (is_own_) return (is_later ? "lead to " : verb) + threats;
    return "let " + owner() + " " + (is_later ? "build up to " : verb) + threats;
  }

  std::string win() const {
    if (is_own_) return reason_.line.size() == 1 ? "win at once" : "win within the turn";
    const Move move = reason_.line[static_cast<std::size_t>(reason_.moment)];
    return "let " + owner() + " win next turn, " + (move.kind == MoveKind::Pop ? "by " : "with ") +
           choice_words(move);
  }

  std::string block() const {
    const bool blocks = reason_.line[0] == drop(reason_.cells[0].column);
    return (blocks ? "block " : "leave ") + names_.whose(reason_.owner) + " threat at " + cell(0) +
           (blocks ? "" : " unblocked");
  }

  std::string forcing_moves() const {
    auto columns =
        words_for_each(reason_.cells, [](Cell one) { return std::to_string(one.column + 1); });
    columns.pop_back();
    const std::string verb = reason_.moment < 2 ? "start" : "prepare";
    return (is_own_ ? verb : "let " + owner() + " " + verb) + " a run of threats: " + other() +
           " must block in column " + text::join(columns, ", then ") + ", and cannot stop " +
           cell(reason_.cells.size() - 1);
  }

  std::string out_of_moves() const {
    return comes_to("a threat at " + cell(0) + ", and " + other() +
                    " will run out of safe moves and have to play under it");
  }

  std::string centre() const {
    const int column = reason_.cells[0].column;
    if (std::abs(2 * column + 1 - position_.rules().width()) > 1) {
      return "build beside the centre, with room for lines both ways";
    }
    int lead = 0;
    for (int row = 0; row < position_.height(column); ++row) {
      lead += position_.at({column, row}) == reason_.owner ? 1 : -1;
    }
    const char* verb = position_.height(column) == 0 ? "take"
                       : lead < 0                    ? "fight for"
                                                     : "take more of";
    return verb + std::string(" the centre, where the most lines cross");
  }

  const Position& position_;
  const Reason& reason_;
  const PlayerNames& names_;
  bool is_own_;
};

/// "Column 4 blocks their line, and holds the draw."
std::string hint_words(const Hint& hint) {
  const auto words = [&hint](const std::string& why) {
    return text::sentence(choice_words(hint.best.move) + " " + why);
  };
  const std::string merit = merit_words(hint.best.prospect);
  switch (hint.reason) {
    case Hint::Reason::WinsNow: return words("wins now");
    case Hint::Reason::Blocks: return words("blocks their line, and " + merit);
    case Hint::Reason::TwoThreats: return words("makes two threats at once, and " + merit);
    case Hint::Reason::StaysOut:
      return words("stays out from under their winning slot, and " + merit);
    case Hint::Reason::Prospect: break;
  }
  return words(merit);
}

/// The hint, and what the reason adds to it.
std::string hint_words(const Position& position, const Hint& hint, const Reason& reason,
                       const PlayerNames& names) {
  std::string words = hint_words(hint);
  const bool blocks = reason.idea == Idea::Block && reason.line[0] == hint.best.move;
  if (hint.reason == Hint::Reason::WinsNow || blocks) return words;
  const bool is_two = reason.idea == Idea::TwoThreats || reason.idea == Idea::StackedThreats;
  if (hint.reason == Hint::Reason::TwoThreats && is_two && reason.moment <= 1) {
    words.replace(words.find("two threats"), std::size("two threats") - 1, threats_words(reason));
    return words + " They are " + ReasonTeller(position, reason, names).places() + ".";
  }
  if (hint.reason != Hint::Reason::Prospect && reason.idea == Idea::None) return words;
  return words + " " + reason_words(position, hint.best.move, reason, names);
}

std::string nudge_words(play::Nudge nudge, const std::string& other) {
  switch (nudge) {
    case play::Nudge::WinNow: return "Look at your own lines: you can win now.";
    case play::Nudge::Block: return "Look at what " + other + " threatens.";
    case play::Nudge::ForcedWin: return "Look for threats of your own: you can force a win.";
    case play::Nudge::SlotAbove:
      return "Look at what " + other + " could drop on top of your disc.";
    case play::Nudge::Trap: return "Look at what " + other + " could threaten next.";
    case play::Nudge::Room: break;
  }
  return "Nothing is urgent: look for room to build lines.";
}

}  // namespace

std::string choice_words(Move move) {
  if (move.kind == MoveKind::TakeDraw) return "taking the draw";
  const std::string column = "column " + std::to_string(move.column + 1);
  if (move.kind == MoveKind::Pop) return "popping " + column;
  return move.kind == MoveKind::Drop ? column : "the " + disc_name(move.kind) + " in " + column;
}

std::string assessment_words(const Assessment& assessment) {
  return text::sentence(choice_words(assessment.move) + " " + prospect_words(assessment.prospect));
}

std::string estimate_words(const Position& position, const Assessment& assessment) {
  // What is not proved is not certain.
  return std::to_string(std::clamp(chance_of(position, assessment, Rating{1200}), 1, 99)) + "%";
}

std::string analysis_words(const Position& position, const Assessment& assessment) {
  if (assessment.prospect.exact) return assessment_words(assessment);
  return text::sentence(choice_words(assessment.move) + " gives a " +
                        estimate_words(position, assessment) + " chance (an estimate)");
}

std::string verdict_word(Verdict verdict) {
  static constexpr std::array words = {"best", "good", "mistake", "blunder"};
  return words[static_cast<std::size_t>(verdict)];
}

std::string reviewed_words(const ReviewedMove& reviewed, bool with_better) {
  std::string words =
      assessment_words({reviewed.move, prospect_of(reviewed.move, reviewed.analysis)});
  const Assessment& best = reviewed.analysis.front();
  if (!with_better || reviewed.verdict == Verdict::Best) return words;
  if (best.prospect.exact) return words + " " + assessment_words(best);
  return words + " " + text::sentence(choice_words(best.move) + " looks better");
}

std::string accuracy_words(const Review& review, std::optional<int> percent) {
  if (!percent) return "-";
  const bool exact = std::ranges::all_of(review, [](const ReviewedMove& move) {
    return std::ranges::all_of(move.analysis, &Prospect::exact, &Assessment::prospect);
  });
  return (exact ? "" : "~") + std::to_string(*percent) + "%";
}

std::string reason_words(const Position& position, Move move, const Reason& reason,
                         const PlayerNames& names) {
  const std::string phrase = ReasonTeller(position, reason, names).phrase();
  if (phrase.empty()) return "There is no simple reason.";
  if (reason.line[0] != move)
    return text::sentence(choice_words(reason.line[0]) + " would " + phrase);
  return text::sentence("it " + third_person(phrase));
}

std::string named_reason_words(const Position& position, const Reason& reason,
                               const PlayerNames& names) {
  return text::sentence(choice_words(reason.line[0]) + " " +
                        third_person(ReasonTeller(position, reason, names).phrase()));
}

std::string aim_words(const Position& position, const Reason& reason, const PlayerNames& names) {
  const ReasonTeller teller(position, reason, names);
  return third_person(reason.idea == Idea::None ? teller.quiet_phrase() : teller.phrase());
}

std::string idea_words(Idea idea) {
  switch (idea) {
    case Idea::None: break;
    case Idea::Win: return "a win in one";
    case Idea::Block: return "a block";
    case Idea::BuiltSlot: return "building their slot";
    case Idea::TwoThreats: return "two threats at once";
    case Idea::StackedThreats: return "stacked threats";
    case Idea::ForcingMoves: return "a run of forcing moves";
    case Idea::OutOfMoves: return "running out of safe moves";
    case Idea::Undercut: return "the lower threat";
    case Idea::WastedThreat: return "a wasted threat";
    case Idea::Centre: return "the centre";
    case Idea::KeepsOut: return "keeping out from under their slot";
    case Idea::Guard: return "taking their slot first";
    case Idea::Threat: return "making a threat";
    case Idea::Room: return "room for lines";
  }
  return {};
}

std::string task_words(const play::Drill& drill) {
  const model::Exercise& exercise = drill.exercise();
  if (drill.is_solved() && !drill.earns_credit()) return "Solve it without a hint to count it.";
  if (drill.is_solved()) {
    const bool has_no_name = exercise.idea == Idea::None || exercise.idea == Idea::Win;
    return has_no_name ? exercise.moral : "The idea: " + idea_words(exercise.idea) + ".";
  }
  if (drill.moves_left() == exercise.limit) return exercise.task;
  if (!drill.learner_to_move()) return "Right.";
  return "Right. Now win in " + std::to_string(drill.moves_left()) + ".";
}

std::string advice_words(const play::Advice& advice, const Position& position,
                         const model::Lineup& lineup) {
  const PlayerNames names = names_of(lineup);
  if (advice.nudge) {
    const std::string other = names.who(opponent(position.to_move()));
    return nudge_words(*advice.nudge, other == "you" ? "the other side" : other) +
           " Ask again for the move.";
  }
  if (!advice.is_plain || advice.reason.idea != Idea::None)
    return hint_words(position, advice.hint, advice.reason, names);
  const Prospect& prospect = advice.hint.best.prospect;
  const bool is_quiet = advice.hint.reason == Hint::Reason::Prospect &&
                        !model::ends_soon(prospect, prospect.standing);
  return hint_words(advice.hint) +
         (is_quiet ? " It " + aim_words(position, advice.reason, names) + "." : "");
}

std::string wrong_move_words(const play::Training::Wrong& wrong, const play::Drill& drill) {
  const auto& [assessment, refutation] = wrong;
  const model::Record& record = drill.record();
  if (drill.exercise().goal == model::Goal::Improve) {
    const Position position = record.game.position();
    const int chance = drill.exercise().ratings.chance_of(position, assessment);
    return (refutation.idea != Idea::None && refutation.owner != position.to_move()
                ? named_reason_words(position, refutation, names_of(record.lineup))
                : text::sentence(choice_words(assessment.move) + " gives " +
                                 std::to_string(chance) + "%, and there is better")) +
           " Try again.";
  }
  const std::string words = assessment_words(assessment);
  if (assessment.prospect.standing == Standing::Win) {
    return words +
           (assessment.prospect.exact ? " Too slow: try again." : " Not certain: try again.");
  }
  if (refutation.idea == Idea::None) return words + " Try again.";
  return words + " Try again. " +
         reason_words(record.game.position(), assessment.move, refutation, names_of(record.lineup));
}

}  // namespace connect4::ui
