-- A club of version 1, as sqlite3 dumps it.
PRAGMA defer_foreign_keys = ON;
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  credential TEXT UNIQUE,  -- null for a guest, and once removed
  name TEXT NOT NULL,
  folded TEXT UNIQUE,      -- the name without case; null once the member has gone
  guest INTEGER NOT NULL,
  rating REAL NOT NULL, deviation REAL NOT NULL,
  wins INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0);
INSERT INTO members VALUES(1,'user ann','ann','ann',0,962.21200260576483743,290.23050609109122889,1,0,0);
INSERT INTO members VALUES(2,'key ssh-ed25519 AAAAC3','Zoë','zoë',0,637.78799739423516256,290.23050609109122889,0,0,1);
CREATE TABLE offers (
  id INTEGER PRIMARY KEY,
  variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, connect INTEGER NOT NULL,
  timed INTEGER NOT NULL,
  base1 INTEGER NOT NULL, increment1 INTEGER NOT NULL, per_turn1 INTEGER NOT NULL,
  base2 INTEGER NOT NULL, increment2 INTEGER NOT NULL, per_turn2 INTEGER NOT NULL,
  best_of INTEGER NOT NULL, fair INTEGER NOT NULL, days INTEGER NOT NULL,
  UNIQUE (variant, width, height, connect, timed, base1, increment1, per_turn1,
          base2, increment2, per_turn2, best_of, fair, days));
INSERT INTO offers VALUES(1,'classic',7,6,4,1,15000,0,1,120000,3000,0,3,1,3);
INSERT INTO offers VALUES(2,'popout',7,6,4,0,0,0,0,0,0,0,0,0,0);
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
INSERT INTO games VALUES(1,1,2,1,0,0,0,0,645155943,4,'367317',6,0,1,7,15000,120000,NULL,1772323200000,NULL,NULL,1,162.21200260576483742,-162.21200260576483742,1,1,2);
INSERT INTO games VALUES(2,1,2,1,1,1,0,0,645155943,4,'36737',5,0,0,0,15000,120000,NULL,1772323200000,1772582400000,1,1,0.0,0.0,NULL,NULL,NULL);
CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sender INTEGER NOT NULL REFERENCES members,
  receiver INTEGER REFERENCES members,  -- null if anyone may accept
  offer INTEGER NOT NULL REFERENCES offers,
  rematch_of INTEGER REFERENCES games,
  declined INTEGER NOT NULL DEFAULT 0,  -- kept until the sender has been told
  made INTEGER NOT NULL);
INSERT INTO challenges VALUES(2,2,NULL,2,NULL,0,1772323200000);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('members',2);
INSERT INTO sqlite_sequence VALUES('challenges',2);
CREATE INDEX guests ON members (id) WHERE guest AND folded IS NOT NULL;
CREATE INDEX games_of_one ON games (one, finished, two, winner);
CREATE INDEX games_of_two ON games (two, finished, one, winner);
CREATE INDEX games_by_end ON games (finished);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX challenges_sent ON challenges (sender);
CREATE INDEX challenges_received ON challenges (receiver);
PRAGMA user_version = 1;
