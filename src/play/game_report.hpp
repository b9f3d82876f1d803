// What a finished game means beyond itself.
#pragma once

#include <algorithm>

#include "model/stats.hpp"

namespace connect4::play {

struct GameReport {
  std::optional<model::RatingChange> rating;
  std::optional<model::Score> head_to_head;  ///< Of two people with names, by seat.
  // At most one next step.
  bool invites_review = false;
  std::optional<model::Strength> next_level;
};

/// `history` is newest first, and need not hold the game yet.
inline GameReport report_of(const model::Summary& game, std::vector<model::Summary> history) {
  std::erase_if(history, [&game](const model::Summary& each) { return each.id == game.id; });
  const Rating before = model::Stats(history).standing(game.rules).rating();
  // It is counted where History has it, which is not first if the clock has been set back.
  history.insert(std::ranges::lower_bound(history, game, model::is_newer), game);
  const model::Stats stats(history);
  GameReport report;
  const model::VariantRating own = stats.standing(game.rules);
  if (is_rated(game)) report.rating = {before, own.rating(), own.is_provisional()};
  const model::Lineup& lineup = game.lineup;
  if (lineup.bot() != nullptr) {
    report.invites_review =
        lineup.winning_seat(game.outcome) == model::Seat::Two && game.length > lineup.given + 1;
    if (!report.invites_review) report.next_level = stats.next_level(game);
  } else if (!lineup.names[0].empty() && !lineup.names[1].empty()) {
    report.head_to_head = stats.head_to_head(lineup.names[0], lineup.names[1]);
  }
  return report;
}

}  // namespace connect4::play
