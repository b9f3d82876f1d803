#include "play/drill.hpp"

#include "connect4/notation.hpp"
#include "model/training/appraisal.hpp"

namespace connect4::play {

using model::Goal;

Drill::Drill(model::Exercise exercise, const std::optional<model::Lineup>& lineup)
    : exercise_(std::move(exercise)),
      record_{parse_game(exercise_.moves, exercise_.rules)},
      learner_(game().position().to_move()),
      moves_left_(exercise_.limit) {
  const model::Seat starter = learner_ == Player::First ? model::Seat::One : model::Seat::Two;
  record_.lineup = lineup.value_or(model::Lineup{.names = {"You", "Engine"}, .starter = starter});
}

bool Drill::accepts(Move move, const Analysis& analysis) const {
  const Prospect prospect = prospect_of(move, analysis);
  const auto ends_in_time = [&](Standing standing) {
    return prospect.exact && prospect.standing == standing && prospect.moves <= moves_left_;
  };
  switch (exercise_.goal) {
    case Goal::Win: return ends_in_time(Standing::Win);
    case Goal::Keep: return !model::is_error(verdict_on(move, analysis));
    case Goal::Survive: return !ends_in_time(Standing::Loss);
    case Goal::Improve:
      return !model::is_error(
          model::grade_of(game().position(), move, analysis, exercise_.ratings));
  }
  return false;
}

void Drill::play(Move move) {
  record_.game.play(move);
  --moves_left_;
  solved_ = exercise_.goal != Goal::Win || game().position().is_over();
}

}  // namespace connect4::play
