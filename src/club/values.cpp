#include "club/values.hpp"

#include <algorithm>

#include "connect4/notation.hpp"

namespace connect4::club {
namespace {

/// The time since the clock was last written down, if that was recent enough to be trusted.
Duration chargeable(const ClubGame& game, Timestamp now) {
  const Duration gap = now - game.running_since.value_or(now);
  return gap > Duration() && gap <= longest_charge ? gap : Duration();
}

}  // namespace

std::optional<model::Seat> ClubGame::seat_of(MemberId member) const {
  for (const model::Seat seat : model::seats) {
    if (player(seat).id == member) return seat;
  }
  return std::nullopt;
}

model::Lineup ClubGame::lineup(MemberId viewer) const {
  return {.opponent = model::Member{seat_of(viewer)},
          .names = {players[0].name, players[1].name},
          .starter = starter,
          .earlier = earlier,
          .seed = seed,
          .terms = offer.terms,
          .given = given};
}

model::Series ClubGame::series() const {
  return is_aborted() ? lineup().series() : lineup().series().after_game(winner());
}

Game ClubGame::game() const {
  Game game = parse_game(moves, offer.rules);
  if (is_over() && !game.position().is_over()) game.adjudicate(outcome, ending);
  return game;
}

Duration ClubGame::time_at(model::Seat seat, Timestamp now) const {
  const Duration spent = seat == to_move ? chargeable(*this, now) : Duration();
  return std::max(Duration(), clocks().left_after(seat, spent));
}

Duration ClubGame::absence_at(Timestamp now) const {
  return absent ? absent_for + chargeable(*this, now) : Duration();
}

std::optional<Duration> ClubGame::wait_to_claim(model::Seat seat, Timestamp now) const {
  if (!both_moved || absent != other(seat)) return std::nullopt;
  return std::max(Duration(), absence_to_claim - absence_at(now));
}

model::Record ClubGame::record(MemberId viewer, Timestamp now) const {
  return {game(),
          lineup(viewer),
          moved,
          {time_at(model::Seat::One, now), time_at(model::Seat::Two, now)}};
}

std::optional<Timestamp> ClubGame::last_day() const {
  if (is_over() || offer.days == 0) return std::nullopt;
  return moved + std::chrono::days(offer.days) + extra_time;
}

std::optional<Timestamp> ClubGame::due() const {
  if (!running_since || !offer.terms.is_timed(to_move)) return last_day();
  const Timestamp flag = *running_since + time_left[index(to_move)];
  return std::min(flag, last_day().value_or(flag));
}

bool Lobby::is_here(MemberId member) const {
  return std::ranges::find(here, member, &Person::id) != here.end();
}

}  // namespace connect4::club
