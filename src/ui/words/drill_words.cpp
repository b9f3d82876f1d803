#include "ui/words/drill_words.hpp"

#include "ui/words/coach_words.hpp"
#include "ui/words/narration.hpp"

namespace connect4::ui {

std::string task_words(const play::Drill& drill) {
  const model::Exercise& exercise = drill.exercise();
  if (drill.is_solved())
    return drill.earns_credit() ? exercise.moral : "Solve it without a hint to count it.";
  if (drill.moves_left() == exercise.limit) return exercise.task;
  if (!drill.learner_to_move()) return "Right.";
  return "Right. Now win in " + std::to_string(drill.moves_left()) + ".";
}

std::string wrong_move_words(const Assessment& wrong) {
  return assessment_words(wrong) +
         (wrong.prospect.standing == Standing::Win ? " Too slow: try again." : " Try again.");
}

std::string search_words(const play::Reviewer& reviewer) {
  const ReviewedMove& reviewed = *reviewer.reviewed();
  const play::Drill& drill = reviewer.search()->drill();
  const Move move = drill.is_solved() ? drill.game().moves().back() : reviewed.move;
  return assessment_words({move, prospect_of(move, reviewed.analysis)}) +
         (drill.is_solved() ? "" : " Find a better move.");
}

std::string spoken_verdict(const Review& review, int number, const model::Lineup& lineup) {
  static constexpr std::array verdicts = {"the best", "a good move", "a mistake", "a blunder"};
  const ReviewedMove& reviewed = review.begin()[number - 1];
  const model::Seat seat = lineup.seat_of(reviewed.player);
  return "Move " + std::to_string(number) + ", " +
         (is_you(lineup, seat) ? "you" : lineup.name(seat)) + ", " + choice_words(reviewed.move) +
         ": " + verdicts[static_cast<std::size_t>(reviewed.verdict)] + ". " +
         reviewed_words(reviewed);
}

}  // namespace connect4::ui
