// A newcomer's first games against the adaptive bot.
#pragma once

#include "bench/ladder.hpp"
#include "model/stats.hpp"

namespace connect4::ladder {

struct Career {
  std::vector<double> points;  ///< Game by game.
  Rating rating;               ///< At the end.
};

inline Career play_career(const Contestant& player, int games, std::uint64_t seed) {
  Career career;
  model::Stats stats;
  Random seeds(scramble(seed));
  for (int round = 0; round < games; ++round) {
    const Rating strength = stats.adaptive_rating(Rules());
    const Contestant bot = seated(Bot(strength));
    const bool starts = round % 2 == 0;
    model::Summary summary;
    summary.lineup.opponent = model::Computer{strength, true};
    summary.lineup.starter = starts ? model::Seat::One : model::Seat::Two;
    const Game game = play_out(Game(), starts ? player : bot, starts ? bot : player, seeds.next());
    summary.outcome = game.position().outcome();
    stats.add(summary);
    const auto victor = summary.lineup.winning_seat(summary.outcome);
    career.points.push_back(!victor ? 0.5 : victor == model::Seat::One ? 1 : 0);
  }
  career.rating = stats.standing(Rules()).rating();
  return career;
}

}  // namespace connect4::ladder
