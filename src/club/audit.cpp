#include <algorithm>
#include <cmath>
#include <map>

#include "club/acts.hpp"
#include "club/listings.hpp"
#include "connect4/notation.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

using Faults = std::vector<std::string>;

/// The rows that do not agree with other rows, as a table, a row and what it is wrong about.
constexpr const char* disagreements = R"(
WITH gone AS (SELECT id FROM members WHERE folded IS NULL), found (name, row, other) AS (
SELECT "table", rowid, parent FROM pragma_foreign_key_check
UNION ALL SELECT 'members', id, 'keys' FROM members
  WHERE (home NOT NULL) != (id IN (SELECT member FROM keys))
UNION ALL SELECT 'mutes', rowid, 'members' FROM mutes WHERE member IN gone OR muted IN gone
UNION ALL SELECT 'challenges', id, 'members' FROM challenges WHERE sender IN gone OR receiver IN gone
UNION ALL SELECT 'challenges', id, 'games' FROM challenges WHERE rematch_of NOT NULL AND NOT EXISTS (
  SELECT 1 FROM games g WHERE g.id = rematch_of AND outcome AND sender IN (one, two) AND receiver IN (one, two))
UNION ALL SELECT 'games', id, 'members' FROM games WHERE NOT outcome AND (one IN gone OR two IN gone)
UNION ALL SELECT 'games', id, 'games' FROM games WHERE finished > 0 GROUP BY finished
  HAVING count(*) > 1 OR finished > (SELECT count(*) FROM games)
UNION ALL SELECT 'games', a.id, 'games' FROM games a JOIN games b ON b.id = a.next
  WHERE b.one NOT IN (a.one, a.two) OR b.two NOT IN (a.one, a.two)
UNION ALL SELECT 'entrants', id, 'games' FROM entrants e WHERE left_after > (SELECT count(*)
  FROM tournament_games t JOIN games g ON g.id = game WHERE t.tournament = e.tournament AND finished)
-- Each side is the game's player, unless they were merged with another entrant.
UNION ALL SELECT 'tournament_games', game, 'entrants' FROM tournament_games t JOIN games g ON g.id = game
  WHERE tournament NOT IN (SELECT id FROM tournaments WHERE started) OR 2 != (
    SELECT count(*) FROM entrants e WHERE e.tournament = t.tournament AND
    (SELECT count(*) FROM entrants WHERE tournament = e.tournament AND id < e.id) IN
    (iif(member = one OR member IN gone, side1, NULL), iif(member = two OR member IN gone, side2, NULL))))
SELECT printf('row %d of %s does not agree with the %s', row, name, other) FROM found LIMIT 100
)";

void check_offers(Database& db, Faults& faults) {
  for (const std::int64_t id : db.all<std::int64_t>("SELECT id FROM offers")) {
    try {
      // A line that names no term is passed over, and so is missing when they are written again.
      const std::string read = store::format_terms(offer_numbered(db, id).terms);
      const std::string kept =
          *db.first<std::string>("SELECT terms FROM offers WHERE id = ?", {id});
      if (read.empty() != kept.empty() ||
          std::ranges::count(read, '\n') != std::ranges::count(kept, '\n'))
        throw Refused("it has a line that is no term");
    } catch (const std::runtime_error& error) {
      faults.push_back("row " + id_text(id) + " of offers cannot be read: " + error.what());
    }
  }
}

bool agrees_with_its_moves(const ClubGame& game) try {
  const Game played = game.game();
  const Position position = played.position();
  return to_string(played) == game.moves && played.length() == game.length &&
         position.outcome() == game.outcome && position.ending() == game.ending &&
         (game.is_over() || game.lineup().seat_of(position.to_move()) == game.to_move);
} catch (const Error&) {
  return false;
}

bool agrees_with_its_terms(Database& db, const ClubGame& game) {
  const bool clocks_fit = std::ranges::all_of(model::seats, [&game](model::Seat seat) {
    return game.time_left[index(seat)] <= game.most_time(seat);
  });
  if (!clocks_fit || game.lineup().series().is_decided()) return false;
  if (game.offer.rated && (game.players[0].guest || game.players[1].guest)) return false;
  if (game.running_since && !game.offer.terms.clock) return false;
  return game.is_over() ||
         db.first<Timestamp>("SELECT due FROM games WHERE id = ?", {game.id}) == game.due();
}

void check_games(Database& db, Faults& faults) {
  // Some at a time, so that a large club needs little memory.
  for (GameId last{};;) {
    const std::vector<ClubGame> games =
        games_where(db, "g.id > ? ORDER BY g.id LIMIT 1000", {last});
    if (games.empty()) return;
    for (const ClubGame& game : games) {
      if (!agrees_with_its_moves(game)) {
        faults.push_back("game " + id_text(game.id) + " does not agree with its moves");
      } else if (!agrees_with_its_terms(db, game)) {
        faults.push_back("game " + id_text(game.id) + " does not agree with its terms");
      }
    }
    last = games.back().id;
  }
}

/// The ladder, counted again from the rated results in the order in which they came.
struct Recount {
  explicit Recount(Database& db) {
    Rows rows = db.query(
        "SELECT id, one, two, winner = two FROM games"
        " WHERE finished > 0 AND rated ORDER BY finished");
    while (rows.next()) {
      auto& changes = games.emplace_back(rows.take<GameId>(), std::array<double, 2>()).second;
      const std::array sides = {&members[rows.take<MemberId>()], &members[rows.take<MemberId>()]};
      const auto winner = rows.take<std::optional<model::Seat>>();
      const auto after = skills_after({sides[0]->person.skill, sides[1]->person.skill}, winner);
      for (const model::Seat seat : model::seats) {
        LadderEntry& side = *sides[index(seat)];
        changes[index(seat)] = after[index(seat)].rating - side.person.skill.rating;
        side.person.skill = after[index(seat)];
        ++(!winner ? side.rated.draws : winner == seat ? side.rated.wins : side.rated.losses);
      }
    }
  }

  /// Those who have a rated game. Of each person it holds only the skill.
  std::map<MemberId, LadderEntry> members;
  /// Each rated game, with its changes of rating by seat.
  std::vector<std::pair<GameId, std::array<double, 2>>> games;
};

/// Another machine's exp() may differ in the last place.
bool is_close(double one, double two) {
  return std::abs(one - two) <= 1e-6;
}

void check_ratings(Database& db, Faults& faults) {
  Recount recount(db);
  for (const LadderEntry& kept : standings_where(db, "1")) {
    const LadderEntry& counted = recount.members[kept.person.id];
    if (kept.rated != counted.rated ||
        !is_close(kept.person.skill.rating, counted.person.skill.rating) ||
        !is_close(kept.person.skill.deviation, counted.person.skill.deviation))
      faults.push_back("the rating of " + kept.person.name + " does not agree with the games");
  }
  // One wrong result puts all that follow it out, so only the first is told.
  Rows changes =
      db.query("SELECT change1, change2 FROM games WHERE finished > 0 AND rated ORDER BY finished");
  for (const auto& [game, by_seat] : recount.games) {
    if (changes.next() && is_close(changes.take<double>(), by_seat[0]) &&
        is_close(changes.take<double>(), by_seat[1]))
      continue;
    return faults.push_back("game " + id_text(game) + " does not agree with the ratings before it");
  }
}

void check_texts(Database& db, Faults& faults) {
  for (Rows rows = db.query("SELECT id, name, folded FROM members"); rows.next();) {
    const auto id = rows.take<MemberId>();
    const auto name = rows.take<std::string>();
    const auto key = rows.take<std::optional<std::string>>();
    if (name.empty() || name != text::printable(name) ||
        text::decode(name).size() > model::longest_name || (key && key != folded(name)))
      faults.push_back("row " + id_text(id) + " of members has a wrong value for name or folded");
  }
  for (Rows rows = db.query("SELECT id, words FROM remarks"); rows.next();) {
    const auto id = rows.take<RemarkId>();
    if (const auto words = rows.take<std::string>(); words != text::printable(words))
      faults.push_back("row " + id_text(id) + " of remarks has a wrong value for words");
  }
}

void check_tournaments(Act& act, Faults& faults) {
  for (const TournamentId id : act.db.all<TournamentId>("SELECT id FROM tournaments")) {
    try {
      const ClubTournament tournament = tournament_numbered(act, id);
      if (tournament.is_open()) continue;
      // Only the end of a game carries a tournament on, so with none it would stall.
      const bool is_over = tournament.state->is_over();
      if (is_over != tournament.finished.has_value() || is_over != tournament.games.empty())
        faults.push_back("tournament " + id_text(id) + " does not agree with its games");
    } catch (const Refused& refusal) {
      faults.emplace_back(refusal.what());
    }
  }
}

}  // namespace

std::vector<std::string> audit(Act& act) {
  // Each step makes it safe to read what the next one reads. The first covers the types and rules
  // of the schema too.
  Faults faults = act.db.all<std::string>("PRAGMA integrity_check");
  std::erase(faults, "ok");
  if (faults.empty()) faults = act.db.all<std::string>(disagreements);
  if (faults.empty()) check_offers(act.db, faults);
  if (!faults.empty()) return faults;
  for (const auto look_at : {check_games, check_ratings, check_texts}) look_at(act.db, faults);
  check_tournaments(act, faults);
  return faults;
}

void recount_ladder(Database& db) {
  const auto [members, games] = Recount(db);
  const std::string update =
      "UPDATE members SET rating = ?, deviation = ?, wins = ?, draws = ?, losses = ?";
  const model::Skill newcomer;
  db.run(update, {newcomer.rating, newcomer.deviation, 0, 0, 0});
  for (const auto& [id, entry] : members) {
    db.run(update + " WHERE id = ?", {entry.person.skill.rating, entry.person.skill.deviation,
                                      entry.rated.wins, entry.rated.draws, entry.rated.losses, id});
  }
  for (const auto& [game, by_seat] : games) {
    db.run(
        "UPDATE games SET change1 = ?1, change2 = ?2"
        " WHERE id = ?3 AND (change1, change2) != (?1, ?2)",
        {by_seat[0], by_seat[1], game});
  }
}

}  // namespace connect4::club
