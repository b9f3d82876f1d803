#include "ui/words/drill_words.hpp"

#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"
#include "ui/words/reason_words.hpp"

namespace connect4::ui {

std::string task_words(const play::Drill& drill) {
  const model::Exercise& exercise = drill.exercise();
  if (drill.is_solved() && !drill.earns_credit()) return "Solve it without a hint to count it.";
  if (drill.is_solved()) {
    return exercise.idea <= Idea::Win ? exercise.moral
                                      : "The idea: " + idea_words(exercise.idea) + ".";
  }
  if (drill.moves_left() == exercise.limit) return exercise.task;
  if (!drill.learner_to_move()) return "Right.";
  return "Right. Now win in " + std::to_string(drill.moves_left()) + ".";
}

std::string advice_words(const play::Advice& advice, const model::Record& record) {
  return hint_words(record.game.position(), advice.hint, advice.reason, names_of(record.lineup));
}

std::string wrong_move_words(const play::Training::Wrong& wrong, const model::Record& record) {
  const auto& [assessment, refutation] = wrong;
  const std::string words = assessment_words(assessment);
  if (assessment.prospect.standing == Standing::Win) {
    return words +
           (assessment.prospect.exact ? " Too slow: try again." : " Not certain: try again.");
  }
  if (refutation.idea == Idea::None) return words + " Try again.";
  return words + " Try again. " +
         reason_words(record.game.position(), assessment.move, refutation, names_of(record.lineup));
}

std::string verdict_words(const play::Reviewer& reviewer, int number, const Reason* reason,
                          bool with_better) {
  const ReviewedMove& reviewed = reviewer.review()->begin()[number - 1];
  if (reason == nullptr) return reviewed_words(reviewed, with_better);
  const Move told = reason->line.front();
  const std::string why = reason_words(reviewer.record().game.position_after(number - 1), told,
                                       *reason, names_of(reviewer.record().lineup));
  // The reason says "it", so it follows the sentence about its own move.
  const std::string played = reviewed_words(reviewed, false);
  if (told == reviewed.move) {
    return played + " " + why + reviewed_words(reviewed, with_better).substr(played.size());
  }
  return played + " " + assessment_words({told, prospect_of(told, reviewed.analysis)}) + " " + why;
}

std::string search_words(const play::Reviewer& reviewer) {
  const play::Drill& drill = reviewer.search()->drill();
  if (!drill.is_solved()) {
    return verdict_words(reviewer, reviewer.shown(), reviewer.reason(), false) +
           " Find a better move.";
  }
  const Move move = drill.game().moves().back();
  return assessment_words({move, prospect_of(move, reviewer.reviewed()->analysis)});
}

std::string spoken_verdict(const play::Reviewer& reviewer, int number) {
  static constexpr std::array verdicts = {"the best", "a good move", "a mistake", "a blunder"};
  const ReviewedMove& reviewed = reviewer.review()->begin()[number - 1];
  const model::Lineup& lineup = reviewer.record().lineup;
  const model::Seat seat = lineup.seat_of(reviewed.player);
  return "Move " + std::to_string(number) + ", " +
         (is_you(lineup, seat) ? "you" : lineup.name(seat)) + ", " + choice_words(reviewed.move) +
         ": " + verdicts[static_cast<std::size_t>(reviewed.verdict)] + ". " +
         verdict_words(reviewer, number, reviewer.fault(number), true);
}

}  // namespace connect4::ui
