// The rating that best explains a set of results, by maximum likelihood.
#pragma once

#include <map>

#include "connect4/bot.hpp"
#include "model/seat.hpp"

namespace connect4::cli {

class Performance {
 public:
  /// The one who is rated sits in seat one.
  void add(Rating opponent, std::optional<model::Seat> winner) { scores_[opponent].add(winner); }

  Rating rating() const;
  /// The truth lies this near, 19 times in 20.
  int margin() const;

 private:
  std::map<Rating, model::Score> scores_;
};

}  // namespace connect4::cli
