#include <algorithm>
#include <set>

#include "club/listings.hpp"
#include "connect4/error.hpp"
#include "model/tournament.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

const std::string offer_columns = "variant, width, height, connect, terms, days";

/// Those that `>>` reads as a Person, from the members table under that alias.
std::string person_columns(std::string_view alias) {
  return text::replaced("@.id, @.name, @.rating, @.deviation, @.guest", "@", alias);
}

ChallengeTerms take_offer(Rows& rows) {
  const auto variant = rows.take<std::string>();
  const Size size{rows.take<int>(), rows.take<int>()};
  ChallengeTerms offer{Rules(variant, size, rows.take<int>())};
  offer.terms = store::parse_terms(rows.take<std::string>());
  rows >> offer.days;
  return offer;
}

/// The file is not ours alone, and these are used as indices.
template <class Enum>
void keep_within(Enum& value, Enum last) {
  value = std::min(value, last);
}

/// What changes as a game is played: its columns, and their values in the same order.
const std::string state_columns =
    "moves, length, to_move, outcome, ending, left1, left2, running_since, moved, request, asker,"
    " rated, change1, change2, next, changed, extra_time, both_moved, absent, absent_for,"
    " adjourned1, adjourned2";

void with_state(ClubGame& game, const auto& use) {
  use(game.moves, game.length, game.to_move, game.outcome, game.ending, game.time_left[0],
      game.time_left[1], game.running_since, game.moved, game.request, game.asker, game.offer.rated,
      game.rating_change[0], game.rating_change[1], game.next, game.changed, game.extra_time,
      game.both_moved, game.absent, game.absent_for, game.adjourned[0], game.adjourned[1]);
}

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

}  // namespace

static Rows& operator>>(Rows& rows, Person& person) {
  rows >> person.id >> person.name >> person.skill.rating >> person.skill.deviation >> person.guest;
  person.name = text::printable(person.name);
  return rows;
}

static Rows& operator>>(Rows& rows, LadderEntry& entry) {
  return rows >> entry.person >> entry.rated.wins >> entry.rated.draws >> entry.rated.losses;
}

std::vector<LadderEntry> standings_where(Database& db, const std::string& condition) {
  return db.all<LadderEntry>("SELECT " + person_columns("m") +
                             ", wins, draws, losses FROM members m WHERE " + condition);
}

std::vector<Person> people_where(Database& db, const std::string& condition, Values values) {
  return db.all<Person>("SELECT " + person_columns("m") + " FROM members m WHERE " + condition,
                        values);
}

std::optional<Person> person_where(Database& db, const std::string& condition, Values values) {
  const std::vector<Person> found = people_where(db, condition, values);
  return found.empty() ? std::nullopt : std::optional(found.front());
}

std::vector<Challenge> challenges_where(Database& db, const std::string& condition, Values values) {
  std::vector<Challenge> challenges;
  Rows rows = db.query(
      "SELECT c.id, c.rematch_of, c.declined, c.made, " + person_columns("a") + ", " +
          person_columns("b") + ", " + offer_columns +
          ", c.rated, EXISTS (SELECT 1 FROM games WHERE id = c.rematch_of AND two = c.sender)"
          " FROM challenges c JOIN members a ON a.id = c.sender"
          " LEFT JOIN members b ON b.id = c.receiver"
          " JOIN offers o ON o.id = c.offer WHERE " +
          condition,
      values);
  while (rows.next()) {
    Challenge& challenge = challenges.emplace_back();
    rows >> challenge.id >> challenge.rematch_of >> challenge.declined >> challenge.made >>
        challenge.from >> challenge.to;
    challenge.declined = challenge.declined && challenge.to;
    challenge.offer = take_offer(rows);
    rows >> challenge.offer.rated >> challenge.senders_seat;
  }
  return challenges;
}

static Rows& operator>>(Rows& rows, ClubGame& game) {
  rows >> game.id >> game.players[0] >> game.players[1];
  game.offer = take_offer(rows);
  rows >> game.starter >> game.earlier.wins[0] >> game.earlier.wins[1] >> game.earlier.draws >>
      game.seed >> game.given >> game.tournament;
  with_state(game, [&rows](auto&... values) { (rows >> ... >> values); });
  keep_within(game.starter, model::Seat::Two);
  keep_within(game.to_move, model::Seat::Two);
  keep_within(game.asker, model::Seat::Two);
  if (game.absent) keep_within(*game.absent, model::Seat::Two);
  keep_within(game.request, Request::Undo);
  keep_within(game.outcome, Outcome::Draw);
  keep_within(game.ending, Ending::Aborted);
  return rows;
}

std::vector<ClubGame> games_where(Database& db, const std::string& condition, Values values) {
  // CROSS JOIN keeps the games as the outer loop, where the conditions find their indexes.
  return db.all<ClubGame>(
      "SELECT g.id, " + person_columns("a") + ", " + person_columns("b") + ", " + offer_columns +
          ", starter, wins1, wins2, g.draws, seed, given,"
          " (SELECT tournament FROM tournament_games WHERE game = g.id), " +
          state_columns +
          " FROM games g CROSS JOIN members a ON a.id = g.one CROSS JOIN members b ON b.id = g.two"
          " CROSS JOIN offers o ON o.id = g.offer WHERE " +
          condition,
      values);
}

ClubGame game_numbered(Act& act, GameId id) {
  std::vector<ClubGame> games = games_where(act.db, "g.id = ?", {id});
  if (games.empty()) throw Refused("there is no such game");
  return std::move(games.front());
}

std::vector<ClubGame> games_of(Database& db, MemberId member) {
  return games_where(db,
                     "g.id IN (SELECT id FROM games WHERE one = ?1 AND finished IS NULL UNION ALL "
                     "SELECT id FROM games WHERE two = ?1 AND finished IS NULL) ORDER BY g.id",
                     {member});
}

std::int64_t number_of(Database& db, const ChallengeTerms& offer) {
  const Rules& rules = offer.rules;
  const std::string terms = store::format_terms(offer.terms);
  const Values values = {rules.variant().name, rules.width(), rules.height(),
                         rules.connect(),      terms,         offer.days};
  const std::string row = "(?, ?, ?, ?, ?, ?)";
  db.run("INSERT OR IGNORE INTO offers (" + offer_columns + ") VALUES " + row, values);
  return *db.first<std::int64_t>("SELECT id FROM offers WHERE (" + offer_columns + ") = " + row,
                                 values);
}

ChallengeTerms offer_numbered(Database& db, std::int64_t number) {
  Rows rows = db.query("SELECT " + offer_columns + " FROM offers WHERE id = ?", {number});
  if (!rows.next()) throw Refused("the club has lost the terms of a tournament");
  return take_offer(rows);
}

void put_game(Database& db, ClubGame& game) {
  if (game.id == GameId{}) {
    game.id = *db.first<GameId>(
        "INSERT INTO games (one, two, offer, starter, wins1, wins2, draws, seed, given, length)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?9, ?9) RETURNING id",
        {game.players[0].id, game.players[1].id, number_of(db, game.offer), game.starter,
         game.earlier.wins[0], game.earlier.wins[1], game.earlier.draws, game.seed, game.given});
  }
  // Results are numbered from 1, so no list or count of them has an aborted game.
  static const std::string update =
      "UPDATE games SET finished = coalesce(finished,"
      " iif(?, iif(?, 0, (SELECT coalesce(max(finished), 0) + 1 FROM games)), NULL)),"
      " winner = CASE ? WHEN 0 THEN one WHEN 1 THEN two END, due = ?, (" +
      state_columns +
      ") = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) WHERE id = ?";
  with_state(game, [&](const auto&... values) {
    db.run(update,
           {game.is_over(), game.is_aborted(), game.winner(), game.due(), values..., game.id});
  });
}

std::optional<model::Entrant> ClubTournament::entrant(MemberId member) const {
  for (model::Entrant number = 0; const ClubEntrant& each : entrants) {
    if (each.person.id == member && !each.left_after) return number;
    ++number;
  }
  return std::nullopt;
}

std::vector<std::string> ClubTournament::winners() const {
  if (!state) return {};
  return text::words_for(winners_of(*state), [this](auto winner) { return state->name(winner); });
}

static Rows& operator>>(Rows& rows, ClubEntrant& entrant) {
  return rows >> entrant.person >> entrant.left_after;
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
      tournament.entrants =
          db.all<ClubEntrant>("SELECT " + person_columns("m") +
                                  ", left_after FROM entrants e JOIN members m ON m.id = member"
                                  " WHERE tournament = ? ORDER BY e.id",
                              {tournament.id});
      if (tournament.entrants.empty()) throw Error("it has no entrants");
      if (is_started) count_games(db, tournament);
    } catch (const Error& error) {
      throw Refused("tournament " + id_text(tournament.id) + " is damaged: " + error.what());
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
