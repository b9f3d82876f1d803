#include "club/games.hpp"

#include <algorithm>

#include "club/rows.hpp"
#include "connect4/notation.hpp"

namespace connect4::club {
namespace {

using model::Seat;

void keep(Act& act, ClubGame& game) {
  put_game(act.db, game);
  concern(act, game);
}

void take_position(ClubGame& game, const Game& played, Timestamp now) {
  const Position position = played.position();
  game.moves = to_string(played);
  game.length = played.length();
  game.to_move = game.lineup().seat_of(position.to_move());
  game.outcome = position.outcome();
  game.ending = position.ending();
  game.moved = now;
}

GameId begin(Act& act, ClubGame game) {
  const model::Terms& terms = game.offer.terms;
  const auto pair = static_cast<std::uint64_t>(game.earlier.games() / 2);
  const Game opening = terms.fair_opening ? act.openings.get({game.offer.rules, game.seed + pair})
                                          : Game(game.offer.rules);
  take_position(game, opening, act.now);
  game.given = opening.length();
  game.rated = !game.players[0].guest && !game.players[1].guest;
  game.time_left = model::Clocks::full(terms).left;
  keep(act, game);
  act.audience.places.insert(in_lobby);
  return game.id;
}

void rate(Act& act, ClubGame& game) {
  const std::optional<Seat> winner = game.winner();
  const auto after = skills_after({game.players[0].skill, game.players[1].skill}, winner);
  for (const Seat seat : model::seats) {
    Person& player = game.players[index(seat)];
    game.rating_change[index(seat)] = after[index(seat)].rating - player.skill.rating;
    player.skill = after[index(seat)];
    act.db.run(
        "UPDATE members SET rating = ?, deviation = ?, wins = wins + ?, draws = draws + ?,"
        " losses = losses + ? WHERE id = ?",
        {player.skill.rating, player.skill.deviation, winner == seat, !winner,
         winner == other(seat), player.id});
  }
}

void conclude(Act& act, ClubGame& game) {
  game.running_since.reset();
  game.draw_offer.reset();
  if (game.rated) rate(act, game);
  keep(act, game);
  act.audience.places.insert(in_lobby);
  // Whoever has gone for good, or let the days run out, would not play the rest.
  if (game.ending != Ending::Forfeit && game.series().is_unfinished_match()) start_next(act, game);
}

void charge(ClubGame& game, Timestamp now) {
  if (!game.running_since) return;
  game.time_left[index(game.to_move)] = game.time_at(game.to_move, now);
  game.running_since = now;
}

enum class Care : std::uint8_t { None, StartClock, StopClock, Flag, Lapse };

Care care_for(const Act& act, const ClubGame& game) {
  if (game.last_day() && act.now >= *game.last_day()) return Care::Lapse;
  if (game.is_over() || !game.offer.terms.clock || game.length == game.given) return Care::None;
  bool both_looking = true;
  for (const Person& player : game.players) {
    const std::vector<Focus> places = act.attendance.whereabouts(player.id);
    if (places.empty()) return game.running_since ? Care::StopClock : Care::None;
    both_looking = both_looking && std::ranges::count(places, game.id) > 0;
  }
  if (!game.running_since) return both_looking ? Care::StartClock : Care::None;
  return game.due() && act.now >= *game.due() ? Care::Flag : Care::None;
}

}  // namespace

void concern(Act& act, const ClubGame& game) {
  for (const Person& player : game.players) act.audience.members.insert(player.id);
  act.audience.places.insert(game.id);
}

GameId start_game(Act& act, const std::array<Person, 2>& players, const ChallengeTerms& offer) {
  const auto last_starter = act.db.first<MemberId>(
      "SELECT iif(starter, two, one) FROM games WHERE id = (SELECT max(id) FROM"
      " (SELECT id FROM games WHERE one = ?1 AND two = ?2 UNION ALL"
      "  SELECT id FROM games WHERE one = ?2 AND two = ?1))",
      {players[0].id, players[1].id});
  return begin(act, {.players = players,
                     .offer = offer,
                     .starter = last_starter == players[0].id ? Seat::Two : Seat::One,
                     .seed = act.seed});
}

GameId start_next(Act& act, ClubGame& previous) {
  const model::Series series = previous.series();
  const bool goes_on = !series.is_decided() && previous.ending != Ending::Forfeit;
  ClubGame game{.players = previous.players,
                .offer = previous.offer,
                .starter = series.starter,
                .earlier = goes_on ? series.score : model::Score(),
                .seed = goes_on ? previous.seed : act.seed};
  previous.next = begin(act, std::move(game));
  keep(act, previous);
  return *previous.next;
}

void advance(Act& act, ClubGame& game, const Game& played) {
  const Seat mover = game.to_move;
  const bool was_running = game.running_since.has_value();
  charge(game, act.now);
  take_position(game, played, act.now);
  if (game.is_over()) return conclude(act, game);
  if (game.to_move != mover) {
    const model::Clocks clocks = game.clocks();
    game.time_left =
        (was_running ? clocks.after_turn(mover) : clocks.after_untimed_turn(mover)).left;
  }
  if (game.draw_offer == other(mover)) game.draw_offer.reset();
  if (care_for(act, game) == Care::StartClock) game.running_since = act.now;
  keep(act, game);
}

void end_game(Act& act, ClubGame& game, std::optional<Seat> loser, Ending ending) {
  Game played = game.game();
  played.adjudicate(loser ? win_for(game.lineup().player_in(other(*loser))) : Outcome::Draw,
                    ending);
  advance(act, game, played);
}

void abandon(Act& act, ClubGame& game, Seat leaver) {
  game.rated = false;
  end_game(act, game, leaver, Ending::Forfeit);
}

void set_draw_offer(Act& act, ClubGame& game, std::optional<Seat> by) {
  game.draw_offer = by;
  keep(act, game);
}

bool needs_tending(const Act& act, const ClubGame& game) {
  return care_for(act, game) != Care::None;
}

void tend(Act& act, ClubGame& game) {
  switch (care_for(act, game)) {
    case Care::None: return;
    case Care::Flag: return end_game(act, game, game.to_move, Ending::OutOfTime);
    case Care::Lapse: return end_game(act, game, game.to_move, Ending::Forfeit);
    case Care::StartClock: game.running_since = act.now; break;
    // Nobody knows when the missing player was killed, so nobody is charged.
    case Care::StopClock: game.running_since.reset(); break;
  }
  keep(act, game);
}

void pause_clock(Act& act, ClubGame& game) {
  tend(act, game);
  if (!game.running_since) return;
  charge(game, act.now);
  game.running_since.reset();
  keep(act, game);
}

std::array<model::Skill, 2> skills_after(const std::array<model::Skill, 2>& skills,
                                         std::optional<Seat> winner) {
  const double points = !winner ? 0.5 : winner == Seat::One ? 1 : 0;
  return {after_game(skills[0], skills[1], points), after_game(skills[1], skills[0], 1 - points)};
}

}  // namespace connect4::club
