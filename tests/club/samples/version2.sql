-- A kiosk's club as release 1.2 stored it. Ann came with the key "desk", and has dropped it.
CREATE TABLE members (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  home TEXT UNIQUE,  -- null for a guest, and once removed
  name TEXT NOT NULL,
  folded TEXT UNIQUE,      -- the name without case; null once the member has gone
  guest INTEGER NOT NULL,
  rating REAL NOT NULL, deviation REAL NOT NULL,
  wins INTEGER NOT NULL DEFAULT 0, draws INTEGER NOT NULL DEFAULT 0,
  losses INTEGER NOT NULL DEFAULT 0, seen INTEGER, link_code TEXT, link_made INTEGER, told INTEGER NOT NULL DEFAULT 0);
INSERT INTO members VALUES(1,'key desk','ann','ann',0,962.21200260576483743,290.23050609109122889,1,0,0,1798711531328,NULL,NULL,1798711531328);
INSERT INTO members VALUES(2,'key bob','bob','bob',0,637.78799739423516256,290.23050609109122889,0,0,1,1798711532137,NULL,NULL,1798711532136);
INSERT INTO members VALUES(3,'key cat','cat','cat',0,800.0,350.0,0,0,0,1798711532072,'dt4k-f9rb-bt5w',1798711532069,1798711532072);
INSERT INTO members VALUES(4,'key dan','dan','dan',0,800.0,350.0,0,0,0,1798711531809,NULL,NULL,1798711531808);
INSERT INTO members VALUES(5,NULL,'Former member',NULL,0,800.0,350.0,0,0,0,NULL,NULL,NULL,1798711532013);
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
  next INTEGER REFERENCES games, changed INTEGER NOT NULL DEFAULT 0, extra_time INTEGER NOT NULL DEFAULT 0, both_moved INTEGER NOT NULL DEFAULT 0, absent INTEGER, absent_for INTEGER NOT NULL DEFAULT 0, adjourn_offer INTEGER, adjourned1 INTEGER NOT NULL DEFAULT 0, adjourned2 INTEGER NOT NULL DEFAULT 0, pauses_on_leaving INTEGER NOT NULL DEFAULT 0);
INSERT INTO games VALUES(1,1,2,1,0,0,0,0,3928881494,0,'1212121',7,1,1,1,0,0,NULL,1798711531313,NULL,NULL,1,162.21200260576483742,-162.21200260576483742,1,1,NULL,1798711531313,0,1,NULL,0,NULL,0,0,0);
INSERT INTO games VALUES(2,3,4,2,0,0,0,0,249264440,0,'44',2,0,0,0,300000,300000,NULL,1798711531590,1799316331590,1,1,0.0,0.0,NULL,NULL,NULL,1798711531596,0,1,NULL,0,NULL,0,0,0);
INSERT INTO games VALUES(3,5,4,1,0,0,0,0,3345460694,0,'',0,0,3,11,0,0,NULL,1798711531697,NULL,NULL,1,0.0,0.0,NULL,0,NULL,1798711531697,0,0,NULL,0,NULL,0,0,0);
INSERT INTO games VALUES(4,2,4,1,0,0,0,0,3983119503,0,'',0,0,0,0,0,0,NULL,1798711531934,1799316331934,NULL,1,0.0,0.0,NULL,NULL,NULL,1798711531934,0,0,NULL,0,NULL,0,0,0);
INSERT INTO games VALUES(5,4,5,1,0,0,0,0,3983119503,0,'',0,0,1,10,0,0,NULL,1798711531994,NULL,NULL,0,0.0,0.0,4,2,NULL,1798711531994,0,0,NULL,0,NULL,0,0,0);
INSERT INTO games VALUES(6,5,2,1,0,0,0,0,3983119503,0,'',0,0,2,10,0,0,NULL,1798711531994,NULL,NULL,0,0.0,0.0,2,3,NULL,1798711531994,0,0,NULL,0,NULL,0,0,0);
CREATE TABLE challenges (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  sender INTEGER NOT NULL REFERENCES members,
  receiver INTEGER REFERENCES members,  -- null if anyone may accept
  offer INTEGER NOT NULL REFERENCES offers,
  rematch_of INTEGER REFERENCES games,
  declined INTEGER NOT NULL DEFAULT 0,  -- kept until the sender has been told
  made INTEGER NOT NULL, rated INTEGER NOT NULL DEFAULT 1);
CREATE TABLE IF NOT EXISTS "offers" (
  id INTEGER PRIMARY KEY,
  variant TEXT NOT NULL, width INTEGER NOT NULL, height INTEGER NOT NULL, connect INTEGER NOT NULL,
  terms TEXT NOT NULL,  -- as in a saved game, so that a new term needs no new column
  days INTEGER NOT NULL,
  UNIQUE (variant, width, height, connect, terms, days));
INSERT INTO offers VALUES(1,'classic',7,6,4,'',7);
INSERT INTO offers VALUES(2,'classic',7,6,4,replace('best-of = 3\nclock = 5+3\n','\n',char(10)),7);
CREATE TABLE keys (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  credential TEXT NOT NULL UNIQUE,
  member INTEGER NOT NULL REFERENCES members);
INSERT INTO keys VALUES(2,'key laptop',1);
INSERT INTO keys VALUES(3,'key bob',2);
INSERT INTO keys VALUES(4,'key cat',3);
INSERT INTO keys VALUES(5,'key dan',4);
CREATE TABLE tournaments (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  format INTEGER NOT NULL, offer INTEGER NOT NULL REFERENCES offers, rated INTEGER NOT NULL,
  seed INTEGER NOT NULL, opened INTEGER NOT NULL,
  started INTEGER NOT NULL DEFAULT 0, finished INTEGER);
INSERT INTO tournaments VALUES(1,0,1,1,3983119503,1798711531752,1,NULL);
CREATE TABLE entrants (
  id INTEGER PRIMARY KEY,
  tournament INTEGER NOT NULL REFERENCES tournaments, member INTEGER NOT NULL REFERENCES members,
  left_after INTEGER,      -- once they have left: how many of its games had ended
  UNIQUE (tournament, member));
INSERT INTO entrants VALUES(1,1,2,NULL);
INSERT INTO entrants VALUES(2,1,4,NULL);
INSERT INTO entrants VALUES(3,1,5,2);
CREATE TABLE tournament_games (
  game INTEGER PRIMARY KEY REFERENCES games,
  tournament INTEGER NOT NULL REFERENCES tournaments,
  side1 INTEGER NOT NULL, side2 INTEGER NOT NULL);
INSERT INTO tournament_games VALUES(4,1,0,1);
INSERT INTO tournament_games VALUES(5,1,1,2);
INSERT INTO tournament_games VALUES(6,1,2,0);
CREATE TABLE remarks (
  id INTEGER PRIMARY KEY,
  game INTEGER NOT NULL REFERENCES games, seat INTEGER NOT NULL,
  said INTEGER NOT NULL, words TEXT NOT NULL);
INSERT INTO remarks VALUES(1,1,0,1798711531311,'Good game');
CREATE TABLE mutes (
  member INTEGER NOT NULL REFERENCES members, muted INTEGER NOT NULL REFERENCES members,
  PRIMARY KEY (member, muted));
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('keys',6);
INSERT INTO sqlite_sequence VALUES('members',5);
INSERT INTO sqlite_sequence VALUES('challenges',6);
INSERT INTO sqlite_sequence VALUES('tournaments',1);
CREATE INDEX guests ON members (id) WHERE guest AND folded IS NOT NULL;
CREATE INDEX games_of_one ON games (one, finished, two, winner);
CREATE INDEX games_of_two ON games (two, finished, one, winner);
CREATE INDEX games_by_end ON games (finished);
CREATE INDEX games_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX challenges_sent ON challenges (sender);
CREATE INDEX challenges_received ON challenges (receiver);
CREATE INDEX keys_of_member ON keys (member);
CREATE INDEX tournaments_by_end ON tournaments (finished);
CREATE INDEX entries_of_member ON entrants (member);
CREATE INDEX games_of_tournament ON tournament_games (tournament);
CREATE INDEX remarks_of_game ON remarks (game);
CREATE INDEX remarks_by_time ON remarks (said);
PRAGMA user_version = 2;
