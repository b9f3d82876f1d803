#include "club/schema.hpp"

#include <array>

namespace connect4::club {
namespace {

/// Step N takes version N to version N + 1. A step that has been released never changes.
/// Times are milliseconds since 1970; seats, outcomes and endings are their enumerators' values.
constexpr std::array schema_steps = {R"(
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  credential TEXT UNIQUE,  -- null for a guest, and once removed
  name TEXT NOT NULL,
  folded TEXT UNIQUE,      -- the name without case; null once the member has gone
  guest INTEGER NOT NULL,
  rating REAL NOT NULL, deviation REAL NOT NULL,
  wins INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0);
CREATE INDEX guests ON members (id) WHERE guest AND folded IS NOT NULL;

CREATE TABLE offers (
  id INTEGER PRIMARY KEY,
  variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, connect INTEGER NOT NULL,
  timed INTEGER NOT NULL,
  base1 INTEGER NOT NULL, increment1 INTEGER NOT NULL, per_turn1 INTEGER NOT NULL,
  base2 INTEGER NOT NULL, increment2 INTEGER NOT NULL, per_turn2 INTEGER NOT NULL,
  best_of INTEGER NOT NULL, fair INTEGER NOT NULL, days INTEGER NOT NULL,
  UNIQUE (variant, width, height, connect, timed, base1, increment1, per_turn1,
          base2, increment2, per_turn2, best_of, fair, days));

CREATE TABLE games (
  id INTEGER PRIMARY KEY,
  one INTEGER NOT NULL REFERENCES members, two INTEGER NOT NULL REFERENCES members,
  offer INTEGER NOT NULL REFERENCES offers,
  starter INTEGER NOT NULL,
  wins1 INTEGER NOT NULL, wins2 INTEGER NOT NULL, draws INTEGER NOT NULL,  -- earlier in the series
  seed INTEGER NOT NULL, given INTEGER NOT NULL,
  moves TEXT NOT NULL DEFAULT '', length INTEGER, to_move INTEGER,
  outcome INTEGER NOT NULL DEFAULT 0, ending INTEGER,
  left1 INTEGER, left2 INTEGER, running_since INTEGER, moved INTEGER, due INTEGER,
  draw_offer INTEGER,
  rated INTEGER, change1 REAL, change2 REAL,
  winner INTEGER,          -- a member
  finished INTEGER,        -- counts the games in the order in which they ended
  next INTEGER REFERENCES games);
CREATE INDEX games_of_one ON games (one, finished, two, winner);
CREATE INDEX games_of_two ON games (two, finished, one, winner);
CREATE INDEX games_by_end ON games (finished);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;

CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sender INTEGER NOT NULL REFERENCES members,
  receiver INTEGER REFERENCES members,  -- null if anyone may accept
  offer INTEGER NOT NULL REFERENCES offers,
  rematch_of INTEGER REFERENCES games,
  declined INTEGER NOT NULL DEFAULT 0,  -- kept until the sender has been told
  made INTEGER NOT NULL);
CREATE INDEX challenges_sent ON challenges (sender);
CREATE INDEX challenges_received ON challenges (receiver);
)",
                                     R"(
CREATE TABLE new_offers (
  id INTEGER PRIMARY KEY,
  variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, connect INTEGER NOT NULL,
  terms TEXT NOT NULL,  -- as in a saved game, so that a new term needs no new column
  days INTEGER NOT NULL,
  UNIQUE (variant, width, height, connect, terms, days));
INSERT INTO new_offers SELECT id, variant, width, height, connect,
  iif(best_of, 'best-of = ' || best_of || char(10), '') ||
  iif(timed, 'clock = ' ||
      (base1 / 1000.0) || 's' || iif(per_turn1, '', '+' || (increment1 / 1000.0)) || ',' ||
      (base2 / 1000.0) || 's' || iif(per_turn2, '', '+' || (increment2 / 1000.0)) || char(10), '') ||
  iif(fair, 'opening = fair' || char(10), ''),
  days FROM offers;
DROP TABLE offers;
ALTER TABLE new_offers RENAME TO offers;

-- A member has any number of keys. The first also names the folder of their saved games. Renaming
-- the column stops a program of release 1.1, which cannot then find any member.
ALTER TABLE members RENAME credential TO home;
ALTER TABLE members ADD seen INTEGER;
ALTER TABLE members ADD link_code TEXT;
ALTER TABLE members ADD link_made INTEGER;
CREATE TABLE keys (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  credential TEXT NOT NULL UNIQUE,
  member INTEGER NOT NULL REFERENCES members);
CREATE INDEX keys_of_member ON keys (member);
INSERT INTO keys (credential, member) SELECT home, id FROM members WHERE home IS NOT NULL;

ALTER TABLE members ADD told INTEGER NOT NULL DEFAULT 0;  -- they have seen all news up to this time
ALTER TABLE challenges ADD rated INTEGER NOT NULL DEFAULT 1;
-- An aborted game has 0 for finished.
ALTER TABLE games ADD changed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD extra_time INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD both_moved INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD absent INTEGER;
ALTER TABLE games ADD absent_for INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD adjourn_offer INTEGER;
ALTER TABLE games ADD adjourned1 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD adjourned2 INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD pauses_on_leaving INTEGER NOT NULL DEFAULT 0;
UPDATE games SET both_moved = length - given >= 2, pauses_on_leaving = 1 WHERE finished IS NULL;

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  format INTEGER NOT NULL, offer INTEGER NOT NULL REFERENCES offers, rated INTEGER NOT NULL,
  seed INTEGER NOT NULL, opened INTEGER NOT NULL,
  started INTEGER NOT NULL DEFAULT 0, finished INTEGER);
CREATE INDEX tournaments_by_end ON tournaments (finished);
CREATE TABLE entrants (
  id INTEGER PRIMARY KEY,
  tournament INTEGER NOT NULL REFERENCES tournaments, member INTEGER NOT NULL REFERENCES members,
  left_after INTEGER,      -- once they have left: how many of its games had ended
  UNIQUE (tournament, member));
CREATE INDEX entries_of_member ON entrants (member);
CREATE TABLE tournament_games (
  game INTEGER PRIMARY KEY REFERENCES games,
  tournament INTEGER NOT NULL REFERENCES tournaments,
  side1 INTEGER NOT NULL, side2 INTEGER NOT NULL);  -- its entrants, counted from 0
CREATE INDEX games_of_tournament ON tournament_games (tournament);

CREATE TABLE remarks (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL,
  said INTEGER NOT NULL, words TEXT NOT NULL);
CREATE INDEX remarks_of_game ON remarks (game);
CREATE INDEX remarks_by_time ON remarks (said);

CREATE TABLE mutes (
  member INTEGER NOT NULL REFERENCES members, muted INTEGER NOT NULL REFERENCES members,
  PRIMARY KEY (member, muted));
)",
                                     R"(
CREATE TABLE homes (name TEXT PRIMARY KEY, holder TEXT NOT NULL);
INSERT INTO homes SELECT home, (SELECT credential FROM keys WHERE member = m.id ORDER BY id)
  FROM members m WHERE home IS NOT NULL;
ALTER TABLE games DROP pauses_on_leaving;
)"};

}  // namespace

std::size_t schema_version(Database& database) {
  const auto version = database.first<std::size_t>("PRAGMA user_version").value_or(0);
  if (version > schema_steps.size())
    throw Refused(
        "the club is for a later version of connect4; if that is installed, start it again");
  return version;
}

void settle_schema(Database& database, const Attendance& attendance) {
  {
    const Database::Transaction look(database, Database::Access::Read);
    if (schema_version(database) == schema_steps.size()) return;
  }
  // So that a step can drop a table that others refer to, and make it again.
  database.script("PRAGMA foreign_keys = OFF");
  Database::Transaction change(database, Database::Access::Write);
  const std::size_t version = schema_version(database);
  // The folder of pipes is made after the tables, so with it there once were some.
  if (version == 0 &&
      (attendance.has_folder() || database.first<int>("SELECT 1 FROM sqlite_master")))
    refuse_as_lost("replaced by one that holds no club");
  for (std::size_t step = version; step < schema_steps.size(); ++step)
    database.script(schema_steps[step]);
  // A pragma takes no parameters.
  database.run("PRAGMA user_version = " + std::to_string(schema_steps.size()));
  change.commit();
  database.script("PRAGMA foreign_keys = ON");
  database.checkpoint();
}

}  // namespace connect4::club
