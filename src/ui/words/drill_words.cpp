#include "ui/words/drill_words.hpp"

#include "text/words.hpp"
#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/reason_words.hpp"

namespace connect4::ui {
namespace {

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
    const std::string& other = names[static_cast<std::size_t>(opponent(position.to_move()))];
    return nudge_words(*advice.nudge, other == "You" ? "the other side" : other) +
           " Ask again for the move.";
  }
  if (!advice.is_plain || advice.reason.idea != Idea::None)
    return hint_words(position, advice.hint, advice.reason, names);
  const Prospect& prospect = advice.hint.best.prospect;
  const bool is_quiet = advice.hint.reason == Hint::Reason::Prospect &&
                        !model::ends_soon(prospect, prospect.standing);
  return hint_words(advice.hint) + (is_quiet ? " It is fine for now." : "");
}

std::string advice_words(const play::Advice& advice, const model::Record& record) {
  return advice_words(advice, record.game.position(), record.lineup);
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
