#include "club/schema.hpp"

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
)"};

std::size_t version_of(Database& database) {
  const auto version = database.first<std::size_t>("PRAGMA user_version").value_or(0);
  if (version > schema_steps.size())
    throw Refused("the club was made by a later version of connect4");
  return version;
}

}  // namespace

void settle_schema(Database& database) {
  {
    const Database::Transaction look(database, Database::Access::Read);
    if (version_of(database) == schema_steps.size()) return;
  }
  Database::Transaction change(database, Database::Access::Write);
  for (std::size_t step = version_of(database); step < schema_steps.size(); ++step)
    database.script(schema_steps[step]);
  // A pragma takes no parameters.
  database.run("PRAGMA user_version = " + std::to_string(schema_steps.size()));
  change.commit();
}

}  // namespace connect4::club
