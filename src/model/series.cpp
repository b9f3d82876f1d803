#include "model/series.hpp"

#include <cstdlib>

namespace connect4::model {

bool Series::is_decided() const {
  const int lead = std::abs(score.wins[0] - score.wins[1]);
  const int to_play = terms.best_of - score.games();
  return terms.best_of > 0 && (to_play <= 0 || lead > to_play);
}

std::optional<Seat> Series::leader() const {
  if (score.wins[0] == score.wins[1]) return std::nullopt;
  return score.wins[0] > score.wins[1] ? Seat::One : Seat::Two;
}

Series Series::after_game(std::optional<Seat> winner) const {
  Series next{terms, terms.head_start == HeadStart::None ? other(starter) : starter, score};
  next.score.add(winner);
  return next;
}

Series Series::after_unfinished_game() const {
  // Where turns to start are part of the terms, the game is played again.
  const bool is_replayed =
      terms.best_of > 0 || terms.fair_opening || terms.head_start != HeadStart::None;
  return {terms, is_replayed ? starter : other(starter), score};
}

}  // namespace connect4::model
