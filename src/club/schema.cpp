#include "club/club.hpp"

#include <array>

namespace connect4::club {
namespace {

// Seats, outcomes, endings and requests are their enumerators' values.
static_assert(Outcome::FirstWins == Outcome{1} && Outcome::Draw == Outcome{3} &&
              Ending::Aborted == Ending{11} && Request::Adjournment == Request{2});

/// Times and spans are milliseconds, from 1970 to about the year 10000. What concerns more than one
/// row cannot be a CHECK, and is in audit.cpp.
constexpr const char* tables = R"(
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 2e9),
  home TEXT UNIQUE CHECK ((home NOT NULL) = (NOT guest AND folded NOT NULL)) REFERENCES homes,
  name TEXT NOT NULL,
  folded TEXT UNIQUE,  -- the name without case; null once the member has gone
  guest INTEGER NOT NULL CHECK (guest IN (0, 1)),
  rating REAL NOT NULL, deviation REAL NOT NULL,
  wins INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0 CHECK (max(wins, draws, losses) <= 2e9),
  seen INTEGER CHECK (seen BETWEEN 0 AND 25e13),
  told INTEGER NOT NULL DEFAULT 0 CHECK (told BETWEEN 0 AND 25e13),  -- all news to then is seen
  restored INTEGER NOT NULL DEFAULT 0 CHECK (restored BETWEEN 0 AND 25e13),  -- from a backup
  link_code TEXT CHECK (link_code IS NULL OR home NOT NULL AND length(CAST(link_code AS BLOB)) = 14),
  link_made INTEGER CHECK (link_made BETWEEN 0 AND 25e13),
  CHECK ((link_made IS NULL) = (link_code IS NULL))
) STRICT;
CREATE TABLE keys (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 2e9),
  identity TEXT NOT NULL UNIQUE CHECK (identity != '' AND NOT instr(identity, char(0))),
  member INTEGER NOT NULL REFERENCES members
) STRICT;
CREATE TABLE homes (
  name TEXT PRIMARY KEY CHECK (name != '' AND NOT instr(name, char(0))),
  holder TEXT NOT NULL CHECK (holder != '' AND NOT instr(holder, char(0)))  -- a key, or once one
) STRICT;
CREATE TABLE mutes (
  member INTEGER NOT NULL REFERENCES members,
  muted INTEGER NOT NULL REFERENCES members CHECK (muted != member),
  PRIMARY KEY (member, muted)
) STRICT;

CREATE TABLE offers (
  id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 2e9),
  variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL,
  connect INTEGER NOT NULL CHECK (max(width, height, connect) < 100),
  -- As in a saved game, so that a new term needs no new column.
  terms TEXT NOT NULL CHECK (NOT instr(terms, char(0))),
  days INTEGER NOT NULL CHECK (days BETWEEN 0 AND 30),
  UNIQUE (variant, width, height, connect, terms, days)
) STRICT;
CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 2e9),
  sender INTEGER NOT NULL REFERENCES members,
  receiver INTEGER REFERENCES members CHECK (receiver != sender),  -- null if anyone may accept
  offer INTEGER NOT NULL REFERENCES offers,
  rated INTEGER NOT NULL DEFAULT 1 CHECK (rated IN (0, 1)),
  rematch_of INTEGER REFERENCES games,
  -- It is kept until the sender has been told.
  declined INTEGER NOT NULL DEFAULT 0 CHECK (declined IN (0, receiver NOT NULL)),
  made INTEGER NOT NULL CHECK (made BETWEEN 0 AND 25e13)
) STRICT;

CREATE TABLE games (
  id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 2e9),
  one INTEGER NOT NULL REFERENCES members,
  two INTEGER NOT NULL REFERENCES members CHECK (two != one),
  offer INTEGER NOT NULL REFERENCES offers,
  starter INTEGER NOT NULL CHECK (starter IN (0, 1)),
  wins1 INTEGER NOT NULL, wins2 INTEGER NOT NULL,  -- earlier in the series
  draws INTEGER NOT NULL CHECK (min(wins1, wins2, draws) >= 0 AND max(wins1, wins2, draws) <= 1e6),
  seed INTEGER NOT NULL,
  given INTEGER NOT NULL CHECK (given BETWEEN 0 AND length),
  moves TEXT NOT NULL DEFAULT '',
  length INTEGER NOT NULL CHECK (length <= 1e6),
  both_moved INTEGER NOT NULL DEFAULT 0 CHECK (both_moved IN (0, length - given >= 2)),
  to_move INTEGER NOT NULL DEFAULT 0 CHECK (to_move IN (0, 1)),
  moved INTEGER NOT NULL DEFAULT 0 CHECK (moved BETWEEN 0 AND 25e13),
  changed INTEGER NOT NULL DEFAULT 0 CHECK (changed BETWEEN 0 AND 25e13),
  extra_time INTEGER NOT NULL DEFAULT 0 CHECK (extra_time BETWEEN 0 AND 25e13),
  left1 INTEGER NOT NULL DEFAULT 0 CHECK (left1 BETWEEN 0 AND 25e13),
  left2 INTEGER NOT NULL DEFAULT 0 CHECK (left2 BETWEEN 0 AND 25e13),
  running_since INTEGER CHECK (running_since BETWEEN 0 AND 25e13),
  due INTEGER CHECK (due BETWEEN 0 AND 25e13),
  request INTEGER NOT NULL DEFAULT 0 CHECK (request BETWEEN 0 AND 3),
  asker INTEGER NOT NULL DEFAULT 0 CHECK (asker IN (0, 1)),
  absent INTEGER CHECK (absent IN (0, 1)),
  absent_for INTEGER NOT NULL DEFAULT 0 CHECK (absent_for BETWEEN 0 AND 25e13),
  adjourned1 INTEGER NOT NULL DEFAULT 0 CHECK (adjourned1 IN (0, running_since IS NULL)),
  adjourned2 INTEGER NOT NULL DEFAULT 0 CHECK (adjourned2 IN (0, running_since IS NULL)),
  outcome INTEGER NOT NULL DEFAULT 0 CHECK (outcome BETWEEN 0 AND 3),
  ending INTEGER NOT NULL DEFAULT 0 CHECK (ending BETWEEN 0 AND 11),
  -- Not a generated column, with which SQLite 3.37 refuses the REAL ones.
  winner INTEGER CHECK (winner IS iif(outcome IN (1, 2), iif(outcome - 1 = starter, one, two), NULL)),
  -- Counts the results in the order in which they came. An aborted game has 0.
  finished INTEGER CHECK ((finished IS NULL) = (outcome = 0) AND sign(finished) = (ending != 11)),
  rated INTEGER NOT NULL DEFAULT 0 CHECK (rated IN (0, 1)),
  change1 REAL NOT NULL DEFAULT 0, change2 REAL NOT NULL DEFAULT 0,
  next INTEGER REFERENCES games CHECK (next IS NULL OR next > id AND outcome != 0),
  CHECK (outcome = 0 OR coalesce(running_since, due) IS NULL AND request = 0),
  CHECK (running_since NOT NULL OR absent IS NULL AND request != 2),
  CHECK (change1 = 0 AND change2 = 0 OR rated AND coalesce(finished, 0) > 0)
) STRICT;
CREATE TABLE remarks (
  id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 2e9),
  game INTEGER NOT NULL REFERENCES games,
  seat INTEGER NOT NULL CHECK (seat IN (0, 1)),
  said INTEGER NOT NULL CHECK (said BETWEEN 0 AND 25e13),
  words TEXT NOT NULL CHECK (length(words) BETWEEN 1 AND 200)
) STRICT;

CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT CHECK (id BETWEEN 1 AND 2e9),
  format INTEGER NOT NULL CHECK (format IN (0, 1)),
  offer INTEGER NOT NULL REFERENCES offers,
  rated INTEGER NOT NULL CHECK (rated IN (0, 1)),
  seed INTEGER NOT NULL,
  opened INTEGER NOT NULL CHECK (opened BETWEEN 0 AND 25e13),
  -- When, or 0 if not yet. Before version 3 it was only ever 1.
  started INTEGER NOT NULL DEFAULT 0 CHECK (started BETWEEN (finished NOT NULL) AND 25e13),
  finished INTEGER CHECK (finished BETWEEN 0 AND 25e13)
) STRICT;
CREATE TABLE entrants (
  id INTEGER PRIMARY KEY CHECK (id BETWEEN 1 AND 2e9),
  tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
  member INTEGER NOT NULL REFERENCES members,
  left_after INTEGER CHECK (left_after >= 0),  -- how many of its games had ended when they left
  UNIQUE (tournament, member)
) STRICT;
CREATE TABLE tournament_games (
  game INTEGER PRIMARY KEY REFERENCES games,
  tournament INTEGER NOT NULL REFERENCES tournaments,
  side1 INTEGER NOT NULL, side2 INTEGER NOT NULL  -- its entrants, counted from 0
) STRICT;
)";

constexpr const char* indexes = R"(
CREATE INDEX guests ON members (id) WHERE guest AND folded IS NOT NULL;
CREATE INDEX keys_of_member ON keys (member);
CREATE INDEX homes_of_key ON homes (holder);
CREATE INDEX challenges_sent ON challenges (sender);
CREATE INDEX challenges_received ON challenges (receiver);
CREATE INDEX games_of_one ON games (one, finished, two, winner, rated);
CREATE INDEX games_of_two ON games (two, finished, one, winner, rated);
CREATE INDEX games_by_end ON games (finished);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX remarks_of_game ON remarks (game);
CREATE INDEX remarks_by_time ON remarks (said);
CREATE INDEX tournaments_by_end ON tournaments (finished);
CREATE INDEX entries_of_member ON entrants (member);
CREATE INDEX games_of_tournament ON tournament_games (tournament);
)";

/// Step N gives the tables of version N whatever version N + 1 has that a default cannot supply.
/// Types and rules come afterwards, when the rows are copied into today's tables.
constexpr std::array upgrades = {R"(
ALTER TABLE offers ADD terms;
UPDATE offers SET terms = iif(best_of, 'best-of = ' || best_of || char(10), '') ||
  iif(timed, 'clock = ' ||
      (base1 / 1000.0) || 's' || iif(per_turn1, '', '+' || (increment1 / 1000.0)) || ',' ||
      (base2 / 1000.0) || 's' || iif(per_turn2, '', '+' || (increment2 / 1000.0)) || char(10), '') ||
  iif(fair, 'opening = fair' || char(10), '');
ALTER TABLE members RENAME credential TO home;
CREATE TABLE keys AS SELECT home AS credential, id AS member FROM members WHERE home NOT NULL;
ALTER TABLE games ADD adjourn_offer;
ALTER TABLE games ADD both_moved;
UPDATE games SET both_moved = finished IS NULL AND length - given >= 2;
)",
                                 R"(
-- Release 1.2 checks the version only on the way in. Without this name it can find no member.
ALTER TABLE keys RENAME credential TO identity;
CREATE TABLE homes AS SELECT home AS name,
  coalesce((SELECT identity FROM keys WHERE member = m.id ORDER BY rowid), home) AS holder
  FROM members m WHERE home NOT NULL;
ALTER TABLE games ADD request;
ALTER TABLE games ADD asker;
UPDATE games SET request = iif(draw_offer NOT NULL, 1, iif(adjourn_offer NOT NULL, 2, 0)),
  asker = coalesce(draw_offer, adjourn_offer, 0);
)"};
constexpr std::size_t newest_version = upgrades.size() + 1;

/// SQLite cannot add a rule to a table, so each is made anew, and takes the columns that it shares
/// with its old self.
void make_tables(Database& db) {
  const auto old = db.all<std::string>(
      "SELECT name FROM sqlite_master WHERE type = 'table' AND instr(?, 'TABLE ' || name || ' (')",
      {std::string_view(tables)});
  const auto for_each_old = [&](const std::string& make_script) {
    for (const std::string& name : old)
      db.script(db.first<std::string>(make_script, {name})->c_str());
  };
  for_each_old("SELECT 'ALTER TABLE ' || ?1 || ' RENAME TO old_' || ?1");
  db.script(tables);
  // With the count of its ids, since none is ever used twice.
  for_each_old(
      "SELECT printf('UPDATE sqlite_sequence SET name = %Q WHERE name = %Q;"
      " INSERT INTO %s (%s) SELECT %s FROM old_%s; DROP TABLE old_%s',"
      " ?1, 'old_' || ?1, ?1, group_concat(name), group_concat(name), ?1, ?1)"
      " FROM pragma_table_info(?1) JOIN pragma_table_info('old_' || ?1) USING (name)");
  db.script(indexes);
}

}  // namespace

std::size_t schema_version(Database& database) {
  const auto version = database.first<std::size_t>("PRAGMA user_version").value_or(0);
  if (version > newest_version)
    throw Refused(
        "the club is for a later version of connect4; if that is installed, start it again");
  return version;
}

void settle_schema(Database& database, const Folder& folder) {
  {
    const Database::Transaction look(database, Database::Access::Read);
    if (schema_version(database) == newest_version) return;
  }
  // A row that breaks a rule must not shut a club that opened before: club check reports it.
  database.script("PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON");
  Database::Transaction change(database, Database::Access::Write);
  const std::size_t version = schema_version(database);
  // The folder of pipes is made after the tables, so with it there once were some.
  if (version == 0 &&
      (folder.has(Attendance::folder_name) || database.first<int>("SELECT 1 FROM sqlite_master")))
    refuse_as_lost("replaced by one that holds no club");
  for (std::size_t from = version; from > 0 && from < newest_version; ++from)
    database.script(upgrades[from - 1]);
  if (version < newest_version) make_tables(database);
  // A pragma takes no parameters.
  database.run("PRAGMA user_version = " + std::to_string(newest_version));
  change.commit();
  database.script("PRAGMA foreign_keys = ON; PRAGMA ignore_check_constraints = OFF");
  database.checkpoint();
}

}  // namespace connect4::club
