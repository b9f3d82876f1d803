#include "model/settings.hpp"

#include "text/text.hpp"

namespace connect4::model {

Settings Settings::with(const Variant& other) const {
  Settings changed = *this;
  changed.variant = &other;
  return changed;
}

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

Handicap Handicaps::of(std::string_view name) const {
  const auto found = by_name_.find(text::caseless(name));
  return found != by_name_.end() ? found->second : Handicap();
}

std::array<Handicap, 2> Handicaps::of(const Lineup& lineup) const {
  return {of(lineup.name(Seat::One)), of(lineup.name(Seat::Two))};
}

void Handicaps::set(std::string_view name, const Handicap& handicap) {
  by_name_.erase(text::caseless(name));
  if (handicap != Handicap()) by_name_.emplace(text::caseless(name), handicap);
}

Lineup Handicaps::applied_to(Lineup lineup) const {
  const std::array<Handicap, 2> both = of(lineup);
  for (const Seat seat : seats) {
    const Handicap& own = both[index(seat)];
    if (own.clock) lineup.terms.set_control(seat, *own.clock);
    lineup.marked[index(seat)] = own.threats;
    // Two people with the same head start take turns, as equals do.
    if (own.head_start <= both[index(other(seat))].head_start) continue;
    lineup.starter = seat;
    lineup.terms.head_start = own.head_start;
    lineup.terms.fair_opening = false;
  }
  return lineup;
}

std::optional<Seat> outmatched_seat(const Score& head_to_head) {
  constexpr int least_lead = 4;
  constexpr int least_ratio = 3;
  for (const Seat seat : seats) {
    const int won = head_to_head.wins[index(seat)];
    const int lost = head_to_head.wins[index(other(seat))];
    if (lost - won >= least_lead && lost >= least_ratio * won) return seat;
  }
  return std::nullopt;
}

}  // namespace connect4::model
