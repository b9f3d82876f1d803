#include "ui/coach/drill.hpp"

#include "connect4/notation.hpp"
#include "ui/words/coach_words.hpp"

namespace connect4::ui {

Drill::Drill(Exercise exercise, const std::optional<model::Lineup>& lineup)
    : exercise_(std::move(exercise)),
      record_{parse_game(exercise_.moves, exercise_.rules)},
      learner_(game().position().to_move()),
      moves_left_(exercise_.limit) {
  const model::Seat starter = learner_ == Player::First ? model::Seat::One : model::Seat::Two;
  record_.lineup = lineup.value_or(model::Lineup{.names = {"You", "Engine"}, .starter = starter});
}

std::string Drill::task() const {
  if (solved_) return earns_credit() ? exercise_.moral : "Solve it without a hint to count it.";
  if (moves_left_ == exercise_.limit) return exercise_.task;
  return learner_to_move() ? "Right. Now win in " + std::to_string(moves_left_) + "." : "Right.";
}

bool Drill::accepts(Move move, const Analysis& analysis) const {
  const Prospect prospect = prospect_of(move, analysis);
  switch (exercise_.goal) {
    case Goal::Win: return prospect.standing == Standing::Win && prospect.moves <= moves_left_;
    case Goal::Keep: return verdict_on(move, analysis) <= Verdict::Good;
    case Goal::Survive: return prospect.standing != Standing::Loss || prospect.moves > moves_left_;
  }
  return false;
}

std::optional<std::string> Drill::attempt(Move move, const Analysis& analysis) {
  if (!accepts(move, analysis)) {
    const Prospect prospect = prospect_of(move, analysis);
    return assessment_words({move, prospect}) +
           (prospect.standing == Standing::Win ? " Too slow: try again." : " Try again.");
  }
  record_.game.play(move);
  --moves_left_;
  solved_ = exercise_.goal != Goal::Win || game().position().is_over();
  return std::nullopt;
}

Hint Drill::hint(const Analysis& analysis) {
  hinted_ = true;
  return hint_for(game().position(), analysis);
}

Exercise better_move_exercise(const Game& game, int number, const Analysis& analysis) {
  const auto earlier = game.moves().first(static_cast<std::size_t>(number - 1));
  const Move played = game.moves()[earlier.size()];
  return {
      .moves = to_string(earlier),
      .goal = Goal::Keep,
      .task = assessment_words({played, prospect_of(played, analysis)}) + " Find a better move.",
      .moral = assessment_words(analysis.front()),
      .rules = game.rules()};
}

}  // namespace connect4::ui
