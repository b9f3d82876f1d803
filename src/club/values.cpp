#include "club/values.hpp"

#include <algorithm>

#include "connect4/notation.hpp"

namespace connect4::club {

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

Game ClubGame::game() const {
  Game game = parse_game(moves, offer.rules);
  if (is_over() && !game.position().is_over()) game.adjudicate(outcome, ending);
  return game;
}

Duration ClubGame::time_at(model::Seat seat, Timestamp now) const {
  const bool is_running = running_since && seat == to_move;
  return std::max(Duration(),
                  clocks().left_after(seat, is_running ? now - *running_since : Duration()));
}

model::Record ClubGame::record(MemberId viewer, Timestamp now) const {
  return {game(),
          lineup(viewer),
          moved,
          {time_at(model::Seat::One, now), time_at(model::Seat::Two, now)}};
}

std::optional<Timestamp> ClubGame::last_day() const {
  if (is_over() || offer.days == 0) return std::nullopt;
  return moved + std::chrono::days(offer.days);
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
