// Ratings that move with results, by Mark Glickman's Glicko method, on the scale of the bots.
#pragma once

namespace connect4::model {

/// How strong someone seems to be, and how sure that is.
struct Skill {
  double rating = 800;
  double deviation = 350;

  friend bool operator==(const Skill&, const Skill&) = default;
};

/// `points` is 1 for a win, a half for a draw and 0 for a loss.
Skill after_game(Skill own, Skill opponent, double points);

}  // namespace connect4::model
