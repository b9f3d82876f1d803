#include "club/acts.hpp"

#include <algorithm>

#include "club/listings.hpp"

namespace connect4::club {
namespace {

using model::Pairing;

void concern(Act& act, const ClubTournament& tournament) {
  for (const ClubEntrant& entrant : tournament.entrants)
    act.audience.members.insert(entrant.person.id);
  act.audience.places.insert(in_lobby);
}

const ClubEntrant& entrant_at(const ClubTournament& tournament, model::Entrant number) {
  return tournament.entrants[static_cast<std::size_t>(number)];
}

ClubTournament still_open(Act& act, TournamentId id) {
  ClubTournament tournament = tournament_numbered(act, id);
  if (!tournament.is_open()) throw Refused("that tournament has started");
  if (act.now - tournament.opened >= challenge_life) throw Refused("that tournament has lapsed");
  return tournament;
}

PairedGame begin_paired_game(Act& act, const ClubTournament& tournament, const Pairing& pairing) {
  ClubGame game{.players = {entrant_at(tournament, pairing.sides[0]).person,
                            entrant_at(tournament, pairing.sides[1]).person},
                .offer = tournament.offer,
                .starter = pairing.next_starter(),
                .seed = tournament.seed,
                .tournament = tournament.id};
  // A game that settles a level knockout pairing stands alone.
  if (pairing.score.games() < tournament.offer.terms.best_of) {
    game.earlier = pairing.score;
  } else {
    game.offer.terms.best_of = 0;
  }
  const GameId id = begin_game(act, std::move(game));
  act.db.run("INSERT INTO tournament_games (game, tournament, side1, side2) VALUES (?, ?, ?, ?)",
             {id, tournament.id, pairing.sides[0], pairing.sides[1]});
  return {id, pairing.sides};
}

/// On the clock, nobody has two games at once.
bool can_begin(const ClubTournament& tournament, const Pairing& pairing) {
  const auto is_in_the_way = [&](const PairedGame& game) {
    const auto [one, two] = game.sides;
    return tournament.offer.terms.clock ? pairing.seat_of(one) || pairing.seat_of(two)
                                        : pairing.is_between(one, two);
  };
  const auto is_leaving = [&](model::Entrant each) {
    return entrant_at(tournament, each).left_after.has_value();
  };
  return std::ranges::none_of(tournament.games, is_in_the_way) &&
         std::ranges::none_of(pairing.sides, is_leaving);
}

/// Gives the games that it has begun.
std::vector<ClubGame> carry_on(Act& act, TournamentId id) {
  ClubTournament tournament = tournament_numbered(act, id);
  concern(act, tournament);
  if (tournament.state->is_over())
    act.db.run("UPDATE tournaments SET finished = ? WHERE id = ?", {act.now, id});

  // A match goes on first. Then those who are here meet each other, and not someone who is away.
  const std::set<MemberId> here = act.attendance.everyone();
  std::vector<Pairing> due = tournament.state->to_play();
  std::stable_partition(due.begin(), due.end(), [&](const Pairing& pairing) {
    return pairing.is_begun || std::ranges::all_of(pairing.sides, [&](model::Entrant each) {
             return here.contains(entrant_at(tournament, each).person.id);
           });
  });
  std::vector<ClubGame> begun;
  for (const Pairing& pairing : due) {
    if (!can_begin(tournament, pairing)) continue;
    tournament.games.push_back(begin_paired_game(act, tournament, pairing));
    begun.push_back(game_numbered(act, tournament.games.back().id));
  }
  return begun;
}

std::vector<ClubTournament> entered_by(Act& act, MemberId member) {
  return tournaments_where(act.db,
                           "finished IS NULL AND t.id IN (SELECT tournament FROM entrants"
                           " WHERE member = ? AND left_after IS NULL)",
                           {member});
}

}  // namespace

std::vector<ClubTournament> list_tournaments(Act& act, int most_finished) {
  constexpr int most_unfinished = 20;
  std::vector<TournamentId> ids = act.db.all<TournamentId>(
      "SELECT id FROM tournaments WHERE finished IS NULL AND (started OR opened > ?)"
      " ORDER BY id DESC LIMIT ?",
      {act.now - challenge_life, most_unfinished});
  for (const TournamentId id : act.db.all<TournamentId>(
           "SELECT id FROM tournaments WHERE finished NOT NULL ORDER BY finished DESC, id DESC"
           " LIMIT ?",
           {most_finished}))
    ids.push_back(id);
  std::vector<ClubTournament> all;
  for (const TournamentId id : ids) {
    try {
      all.push_back(tournament_numbered(act, id));
    } catch (const Unavailable&) {
      throw;
    } catch (const Refused&) {
      continue;
    }
  }
  return all;
}

TournamentId open_tournament(Act& act, const Person& member, model::Format format,
                             ChallengeTerms offer) {
  if (format == model::Format::WinnerStays)
    throw Refused("a tournament in the club is a round robin or a knockout");
  if (const auto& clock = offer.terms.clock; clock && (*clock)[0] != (*clock)[1])
    throw Refused("a tournament has the same clock for everyone");
  if (offer.terms.fair_opening) act.openings.get({offer.rules, act.seed});
  // Without a limit, one silent player would hold everyone up for ever.
  offer.days = offer.days > 0 ? std::min(offer.days, most_days) : usual_days;
  if (offer.terms.best_of == 1) offer.terms.best_of = 0;

  act.db.run("DELETE FROM tournaments WHERE NOT started AND opened <= ?",
             {act.now - challenge_life});
  for (const ClubTournament& own : entered_by(act, member.id)) {
    if (own.is_open() && own.organiser().id == member.id)
      throw Refused("you have a tournament open already; start it, or retire from it");
  }
  const TournamentId id = *act.db.first<TournamentId>(
      "INSERT INTO tournaments (format, offer, rated, seed, opened) VALUES (?, ?, ?, ?, ?)"
      " RETURNING id",
      {format, number_of(act.db, offer), offer.rated, act.seed, act.now});
  act.db.run("INSERT INTO entrants (tournament, member) VALUES (?, ?)", {id, member.id});
  concern(act, tournament_numbered(act, id));
  return id;
}

void enter_tournament(Act& act, const Person& member, TournamentId id) {
  const ClubTournament tournament = still_open(act, id);
  if (tournament.entrant(member.id)) throw Refused("you have entered already");
  if (std::ssize(tournament.entrants) >= model::most_entrants)
    throw Refused("that tournament is full, with " + std::to_string(model::most_entrants));
  act.db.run("INSERT INTO entrants (tournament, member) VALUES (?, ?)", {id, member.id});
  concern(act, tournament_numbered(act, id));
}

void start_tournament(Act& act, const Person& member, TournamentId id) {
  const ClubTournament tournament = still_open(act, id);
  if (!tournament.entrant(member.id)) throw Refused("you have not entered that tournament");
  if (std::ssize(tournament.entrants) < model::fewest_entrants)
    throw Refused("a tournament needs at least " + std::to_string(model::fewest_entrants) +
                  " people");
  if (tournament.organiser().id != member.id && act.now - tournament.opened < organisers_time)
    throw Refused("only " + tournament.organiser().name + " can start it on its first day");
  act.db.run("UPDATE tournaments SET started = ? WHERE id = ?", {act.now, id});
  carry_on(act, id);
}

void leave_tournament(Act& act, const Person& member, TournamentId id) {
  const ClubTournament tournament = tournament_numbered(act, id);
  const std::optional<model::Entrant> leaver = tournament.entrant(member.id);
  if (!leaver) throw Refused("you are not in that tournament");
  if (tournament.finished) throw Refused("the tournament is over");
  concern(act, tournament);
  if (tournament.is_open()) {
    if (tournament.entrants.size() == 1)
      return act.db.run("DELETE FROM tournaments WHERE id = ?", {id});
    return act.db.run("DELETE FROM entrants WHERE tournament = ? AND member = ?", {id, member.id});
  }

  std::vector<PairedGame> own = tournament.games;
  std::erase_if(
      own, [&](const PairedGame& game) { return std::ranges::count(game.sides, *leaver) == 0; });
  act.db.run("UPDATE entrants SET left_after = ? WHERE tournament = ? AND member = ?",
             {tournament.games_ended + std::ssize(own), id, member.id});
  for (const PairedGame& paired : own) {
    ClubGame game = game_numbered(act, paired.id);
    abandon(act, game, paired.sides[0] == leaver ? model::Seat::One : model::Seat::Two);
  }
  if (own.empty()) carry_on(act, id);
}

void leave_tournaments(Act& act, const Person& member) {
  for (const ClubTournament& tournament : entered_by(act, member.id))
    leave_tournament(act, member, tournament.id);
}

void follow_tournament_game(Act& act, ClubGame& ended) {
  for (const ClubGame& game : carry_on(act, *ended.tournament)) {
    if (!game.seat_of(ended.players[0].id) || !game.seat_of(ended.players[1].id)) continue;
    ended.next = game.id;
    put_game(act.db, ended);
  }
}

}  // namespace connect4::club
