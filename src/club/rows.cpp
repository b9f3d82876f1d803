#include "club/rows.hpp"

#include <algorithm>
#include <tuple>

#include "store/terms.hpp"
#include "text/unicode.hpp"

namespace connect4::club {
namespace {

const std::string offer_columns = "variant, width, height, connect, terms, days";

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
    "moves, length, to_move, outcome, ending, left1, left2, running_since, moved, draw_offer, "
    "rated,"
    " change1, change2, next, changed, extra_time, both_moved, absent, absent_for, adjourn_offer,"
    " adjourned1, adjourned2";

auto state_of(ClubGame& game) {
  return std::tie(game.moves, game.length, game.to_move, game.outcome, game.ending,
                  game.time_left[0], game.time_left[1], game.running_since, game.moved,
                  game.draw_offer, game.offer.rated, game.rating_change[0], game.rating_change[1],
                  game.next, game.changed, game.extra_time, game.both_moved, game.absent,
                  game.absent_for, game.adjourn_offer, game.adjourned[0], game.adjourned[1]);
}

ClubGame take_game(Rows& rows) {
  ClubGame game;
  rows >> game.id >> game.players[0] >> game.players[1];
  game.offer = take_offer(rows);
  rows >> game.starter >> game.earlier.wins[0] >> game.earlier.wins[1] >> game.earlier.draws >>
      game.seed >> game.given >> game.tournament;
  std::apply([&rows](auto&... values) { (rows >> ... >> values); }, state_of(game));
  keep_within(game.starter, model::Seat::Two);
  keep_within(game.to_move, model::Seat::Two);
  for (auto* seat : {&game.draw_offer, &game.adjourn_offer, &game.absent}) {
    if (*seat) keep_within(**seat, model::Seat::Two);
  }
  keep_within(game.outcome, Outcome::Draw);
  keep_within(game.ending, Ending::Aborted);
  return game;
}

}  // namespace

std::string person_columns(std::string_view alias) {
  std::string columns;
  for (const char* column : {"id", "name", "rating", "deviation", "guest"})
    columns.append(columns.empty() ? "" : ", ").append(alias).append(".").append(column);
  return columns;
}

Rows& operator>>(Rows& rows, Person& person) {
  rows >> person.id >> person.name >> person.skill.rating >> person.skill.deviation >> person.guest;
  person.name = text::printable(person.name);
  return rows;
}

Rows& operator>>(Rows& rows, Results& results) {
  return rows >> results.wins >> results.draws >> results.losses;
}

std::vector<Person> people_where(Database& db, const std::string& condition, Values values) {
  return db.all<Person>("SELECT " + person_columns("m") + " FROM members m WHERE " + condition,
                        values);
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

std::vector<ClubGame> games_where(Database& db, const std::string& condition, Values values) {
  std::vector<ClubGame> games;
  // CROSS JOIN keeps the games as the outer loop, where the conditions find their indexes.
  Rows rows = db.query(
      "SELECT g.id, " + person_columns("a") + ", " + person_columns("b") + ", " + offer_columns +
          ", starter, wins1, wins2, g.draws, seed, given,"
          " (SELECT tournament FROM tournament_games WHERE game = g.id), " +
          state_columns +
          " FROM games g CROSS JOIN members a ON a.id = g.one CROSS JOIN members b ON b.id = g.two"
          " CROSS JOIN offers o ON o.id = g.offer WHERE " +
          condition,
      values);
  while (rows.next()) games.push_back(take_game(rows));
  return games;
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
  const auto write = [&](const auto&... values) {
    db.run(update,
           {game.is_over(), game.is_aborted(), game.winner(), game.due(), values..., game.id});
  };
  std::apply(write, state_of(game));
}

}  // namespace connect4::club
