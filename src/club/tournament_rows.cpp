#include "club/tournament_rows.hpp"

#include <algorithm>
#include <set>

#include "club/rows.hpp"
#include "connect4/error.hpp"
#include "model/standings.hpp"
#include "text/unicode.hpp"

namespace connect4::club {

namespace {

using model::TournamentEvent;

/// Several may be a "Former member" or a "Guest" by now.
std::vector<std::string> distinct_names(const std::vector<ClubEntrant>& entrants) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const ClubEntrant& entrant : entrants) {
    std::string name = entrant.person.name;
    for (int count = 2; !taken.insert(text::caseless(name)).second; ++count)
      name = entrant.person.name + " " + std::to_string(count);
    names.push_back(name);
  }
  return names;
}

void apply_departures(ClubTournament& tournament) {
  for (model::Entrant number = 0; const ClubEntrant& entrant : tournament.entrants) {
    if (entrant.left_after == tournament.games_ended && !tournament.state->is_over())
      tournament.state->apply({TournamentEvent::Kind::Remove, number});
    ++number;
  }
}

/// Throws Error if a game does not fit.
void count_games(Database& db, ClubTournament& tournament) {
  model::Tournament& state =
      tournament.state.emplace(tournament.format, distinct_names(tournament.entrants),
                               tournament.offer.terms.best_of, tournament.seed);
  apply_departures(tournament);
  for (Rows rows = db.query("SELECT g.id, side1, side2, starter, outcome, ending"
                            " FROM tournament_games CROSS JOIN games g ON g.id = game"
                            " WHERE tournament = ? ORDER BY finished NULLS LAST, g.id",
                            {tournament.id});
       rows.next();) {
    PairedGame game;
    rows >> game.id >> game.sides[0] >> game.sides[1];
    const model::Lineup lineup{.starter = model::seats[rows.take<bool>() ? 1 : 0]};
    const auto outcome = rows.take<Outcome>();
    if (outcome == Outcome::Ongoing) {
      state.apply({TournamentEvent::Kind::Begin, game.sides[0], game.sides[1]});
      tournament.games.push_back(game);
      continue;
    }
    const std::optional<model::Seat> winner = lineup.winning_seat(outcome);
    const auto kind = !winner                                  ? TournamentEvent::Kind::Draw
                      : rows.take<Ending>() == Ending::Forfeit ? TournamentEvent::Kind::Forfeit
                                                               : TournamentEvent::Kind::Win;
    const model::Seat first = winner.value_or(model::Seat::One);
    state.apply({kind, game.sides[index(first)], game.sides[index(other(first))]});
    ++tournament.games_ended;
    apply_departures(tournament);
  }
}

void read_entrants(Database& db, ClubTournament& tournament) {
  for (Rows rows = db.query("SELECT " + person_columns("m") +
                                ", left_after FROM entrants e JOIN members m ON m.id = member"
                                " WHERE tournament = ? ORDER BY e.id",
                            {tournament.id});
       rows.next();) {
    ClubEntrant& entrant = tournament.entrants.emplace_back();
    rows >> entrant.person >> entrant.left_after;
  }
  if (tournament.entrants.empty()) throw Error("it has no entrants");
}

}  // namespace

std::optional<model::Entrant> ClubTournament::entrant(MemberId member) const {
  for (model::Entrant number = 0; const ClubEntrant& each : entrants) {
    if (each.person.id == member && !each.left_after) return number;
    ++number;
  }
  return std::nullopt;
}

std::vector<std::string> ClubTournament::winners() const {
  std::vector<std::string> names;
  if (!state) return names;
  for (const model::Entrant winner : winners_of(*state)) names.push_back(state->name(winner));
  return names;
}

std::vector<ClubTournament> tournaments_where(Database& db, const std::string& condition,
                                              Values values) {
  std::vector<ClubTournament> all;
  for (Rows rows = db.query("SELECT t.id, format, seed, opened, finished, started, offer, rated"
                            " FROM tournaments t WHERE " +
                                condition,
                            values);
       rows.next();) {
    ClubTournament& tournament = all.emplace_back();
    rows >> tournament.id >> tournament.format >> tournament.seed >> tournament.opened >>
        tournament.finished;
    const bool is_started = rows.take<bool>();
    tournament.offer = offer_numbered(db, rows.take<std::int64_t>());
    rows >> tournament.offer.rated;
    try {
      if (tournament.format != model::Format::RoundRobin &&
          tournament.format != model::Format::Knockout)
        throw Error("its format is unknown");
      read_entrants(db, tournament);
      if (is_started) count_games(db, tournament);
    } catch (const Error& error) {
      throw Refused("tournament " + std::to_string(static_cast<std::int64_t>(tournament.id)) +
                    " is damaged: " + error.what());
    }
  }
  return all;
}

ClubTournament tournament_numbered(Act& act, TournamentId id) {
  std::vector<ClubTournament> found = tournaments_where(act.db, "t.id = ?", {id});
  if (found.empty()) throw Refused("there is no such tournament");
  return std::move(found.front());
}

}  // namespace connect4::club
