#include "model/settings.hpp"

namespace connect4::model {

Lineup lineup_for(const Settings& settings, std::uint64_t seed) {
  return {.opponent = settings.hotseat ? OpponentKind() : settings.bot,
          .names = settings.names,
          .starter = settings.opponent_starts ? Seat::Two : Seat::One,
          .seed = seed,
          .terms = settings.terms,
          .marked = settings.hotseat ? settings.marked : std::array<bool, 2>{}};
}

}  // namespace connect4::model
