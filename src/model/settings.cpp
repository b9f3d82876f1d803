#include "model/settings.hpp"

namespace connect4::model {

Settings Settings::for_way(Way other) const {
  Settings settings = *this;
  settings.way = other;
  return settings;
}

const std::string& Settings::name(Seat seat) const {
  return seat == Seat::One && way != Way::Hotseat ? own_name : names[index(seat)];
}

void Settings::set_name(Seat seat, const std::string& chosen) {
  if (seat == Seat::Two || way == Way::Hotseat) {
    names[index(seat)] = chosen;
    return;
  }
  // The keyboard's owner takes the first seat of hot-seat too, until someone else is put there.
  if (names[0].empty() || names[0] == own_name) names[0] = chosen;
  own_name = chosen;
}

Lineup lineup_for(const Settings& settings, std::uint64_t seed) {
  Lineup lineup{.starter = settings.choices().opponent_starts ? Seat::Two : Seat::One,
                .seed = seed,
                .terms = settings.terms()};
  if (settings.way == Way::Hotseat) {
    lineup.names = settings.names;
    return settings.handicaps.applied_to(lineup);
  }
  lineup.opponent = settings.bot;
  lineup.names[0] = settings.own_name;
  return lineup;
}

}  // namespace connect4::model
