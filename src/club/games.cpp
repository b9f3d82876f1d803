#include "club/acts.hpp"

#include "club/listings.hpp"
#include "connect4/notation.hpp"

namespace connect4::club {
namespace {

using model::Seat;

/// The length of the game before the seat's latest move; empty if it has made none.
std::optional<int> before_last_move(const ClubGame& game, const Game& played, Seat seat) {
  const Player player = game.lineup().player_in(seat);
  for (int length = played.length() - 1; length >= game.given; --length) {
    if (played.position_after(length).to_move() == player) return length;
  }
  return std::nullopt;
}

void take_position(ClubGame& game, const Game& played, Timestamp now) {
  const Position position = played.position();
  game.moves = to_string(played);
  game.length = played.length();
  game.to_move = game.lineup().seat_of(position.to_move());
  game.outcome = position.outcome();
  game.ending = position.ending();
  game.both_moved =
      before_last_move(game, played, Seat::One) && before_last_move(game, played, Seat::Two);
  game.moved = now;
  game.extra_time = {};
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

/// Every game that ends passes through here, once.
void conclude(Act& act, ClubGame& game) {
  stop_clock(game);
  game.request = Request::None;
  if (game.counts()) rate(act, game);
  keep(act, game);
  act.audience.places.insert(in_lobby);
  if (game.tournament) return follow_tournament_game(act, game);
  // Whoever has called it off, gone away or let the days run out would not play the rest.
  const bool is_called_off = game.ending == Ending::Forfeit || game.is_aborted();
  if (!is_called_off && game.series().is_unfinished_match()) start_next(act, game);
}

/// Keeps `played`, which is the game with more moves or with an end.
void advance(Act& act, ClubGame& game, const Game& played) {
  const Seat mover = game.to_move;
  const bool was_running = game.running_since.has_value();
  charge(game, act.now);
  take_position(game, played, act.now);
  game.adjourned[index(mover)] = false;
  if (game.is_over()) return conclude(act, game);
  if (game.to_move != mover) {
    const model::Clocks clocks = game.clocks();
    game.time_left =
        (was_running ? clocks.after_turn(mover) : clocks.after_untimed_turn(mover)).left;
  }
  // A move answers the other player's request, and changes what an undo would take back.
  if (game.asker != mover || game.request == Request::Undo) game.request = Request::None;
  start_clock(act, game);
  keep(act, game);
}

Game game_to_move_in(const ClubGame& game, Seat by, int seen) {
  if (game.to_move != by) throw Refused("it is not your turn");
  if (game.length != seen) throw Refused("the game has moved on");
  return game.game();
}

void adjudicate(Act& act, ClubGame& game, std::optional<Seat> loser, Ending ending) {
  Game played = game.game();
  played.adjudicate(loser ? win_for(game.lineup().player_in(other(*loser))) : Outcome::Draw,
                    ending);
  advance(act, game, played);
}

}  // namespace

void keep(Act& act, ClubGame& game) {
  game.changed = act.now;
  put_game(act.db, game);
  concern(act, game);
}

void concern(Act& act, const ClubGame& game) {
  for (const Person& player : game.players) act.audience.members.insert(player.id);
  act.audience.places.insert(game.id);
}

GameId begin_game(Act& act, ClubGame game) {
  const model::Terms& terms = game.offer.terms;
  const auto pair = static_cast<std::uint64_t>(game.earlier.games() / 2);
  const Game opening = terms.fair_opening ? act.openings.get({game.offer.rules, game.seed + pair})
                                          : Game(game.offer.rules);
  game.given = opening.length();
  take_position(game, opening, act.now);
  if (game.players[0].guest || game.players[1].guest) game.offer.rated = false;
  game.time_left = model::Clocks::full(terms).left;
  keep(act, game);
  act.audience.places.insert(in_lobby);
  return game.id;
}

GameId start_game(Act& act, const std::array<Person, 2>& players, const ChallengeTerms& offer) {
  const auto last_starter = act.db.first<MemberId>(
      "SELECT iif(starter, two, one) FROM games WHERE id = (SELECT max(id) FROM"
      " (SELECT id FROM games WHERE one = ?1 AND two = ?2 AND finished IS NOT 0 UNION ALL"
      "  SELECT id FROM games WHERE one = ?2 AND two = ?1 AND finished IS NOT 0))",
      {players[0].id, players[1].id});
  return begin_game(act, {.players = players,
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
  previous.next = begin_game(act, std::move(game));
  put_game(act.db, previous);
  concern(act, previous);
  return *previous.next;
}

void play_move(Act& act, ClubGame& game, Seat by, int seen, Move move) {
  Game played = game_to_move_in(game, by, seen);
  try {
    played.play(move);
  } catch (const IllegalMove& error) {
    throw Refused(error.what());
  }
  advance(act, game, played);
}

void fill_setup(Act& act, ClubGame& game, Seat by, int seen) {
  Game played = game_to_move_in(game, by, seen);
  if (!played.position().in_setup()) throw Refused("there is no set-up to fill");
  played.finish_setup(game.seed + static_cast<std::uint64_t>(game.id));
  advance(act, game, played);
}

void resign(Act& act, ClubGame& game, Seat by) {
  end_game(act, game, by, Ending::Resignation);
}

void abort_game(Act& act, ClubGame& game, Seat by) {
  if (game.both_moved) throw Refused("both have moved, so the game cannot be aborted");
  end_game(act, game, by, Ending::Aborted);
}

void end_game(Act& act, ClubGame& game, std::optional<Seat> loser, Ending ending) {
  // A tournament needs a result from every game.
  if (loser && !game.both_moved && game.tournament) return abandon(act, game, *loser);
  if (loser && !game.both_moved) return adjudicate(act, game, std::nullopt, Ending::Aborted);
  adjudicate(act, game, loser, ending);
}

void abandon(Act& act, ClubGame& game, Seat leaver) {
  game.offer.rated = false;
  adjudicate(act, game, leaver, Ending::Forfeit);
}

void make_request(Act& act, ClubGame& game, Seat by, Request request) {
  game.request = request;
  game.asker = by;
  keep(act, game);
}

void offer_draw(Act& act, ClubGame& game, Seat by) {
  if (game.asked_of(by) != Request::Draw) return make_request(act, game, by, Request::Draw);
  end_game(act, game, std::nullopt, Ending::Agreement);
}

void ask_to_undo(Act& act, ClubGame& game, Seat by) {
  if (!before_last_move(game, game.game(), by)) throw Refused("there is nothing to undo");
  make_request(act, game, by, Request::Undo);
}

void allow_undo(Act& act, ClubGame& game, Seat by) {
  if (game.asked_of(by) != Request::Undo) throw Refused("no undo is being asked for");
  charge(game, act.now);
  Game played = game.game();
  const int length = before_last_move(game, played, game.asker).value_or(game.length);
  while (played.length() > length) {
    played.undo();
    const Seat mover = game.lineup().seat_of(played.position().to_move());
    if (std::exchange(game.to_move, mover) != mover && played.length() > game.given)
      game.time_left = game.clocks().after_taking_back(mover).left;
  }
  take_position(game, played, act.now);
  game.time_left = game.clocks().wound_up().left;
  game.request = Request::None;
  // The clock waits for the first move again.
  if (length == game.given) stop_clock(game);
  keep(act, game);
}

void decline_offer(Act& act, ClubGame& game, Seat by) {
  if (game.asked_of(by) == Request::None) throw Refused("nothing has been asked");
  game.request = Request::None;
  keep(act, game);
}

std::array<model::Skill, 2> skills_after(const std::array<model::Skill, 2>& skills,
                                         std::optional<Seat> winner) {
  const double points = !winner ? 0.5 : winner == Seat::One ? 1 : 0;
  return {after_game(skills[0], skills[1], points), after_game(skills[1], skills[0], 1 - points)};
}

}  // namespace connect4::club
