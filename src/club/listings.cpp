#include "club/listings.hpp"

#include <algorithm>
#include <map>

#include "club/challenges.hpp"
#include "club/rows.hpp"

namespace connect4::club {
namespace {

constexpr int most_listed = 100;
constexpr int finished_in_lobby = 10;

const std::string standing_columns = person_columns("m") + ", wins, draws, losses";

std::vector<Person> people_here(Act& act) {
  // One parameter holds them all, as a JSON array.
  std::string ids;
  for (const MemberId id : act.attendance.everyone())
    ids.append(ids.empty() ? "" : ",").append(std::to_string(static_cast<std::int64_t>(id)));
  return people_where(
      act.db, "id IN (SELECT value FROM json_each(?)) AND folded IS NOT NULL ORDER BY folded",
      {"[" + ids + "]"});
}

void list_challenges(Act& act, MemberId viewer, Lobby& lobby) {
  for (Challenge& challenge : challenges_of(act, viewer)) {
    if (challenge.declined) continue;
    (challenge.from.id == viewer ? lobby.own_challenges : lobby.challenges)
        .push_back(std::move(challenge));
  }
  std::vector<Challenge> open = open_challenges(act, viewer);
  lobby.challenges.insert(lobby.challenges.end(), open.begin(), open.end());
  std::stable_partition(lobby.challenges.begin(), lobby.challenges.end(),
                        [&lobby](const Challenge& challenge) {
                          return challenge.to || lobby.is_here(challenge.from.id);
                        });
}

}  // namespace

Lobby lobby_for(Act& act, MemberId viewer) {
  Lobby lobby{people_here(act)};
  list_challenges(act, viewer, lobby);
  lobby.own_games = games_of(act.db, viewer);
  sort_by_wait(lobby.own_games, viewer);
  lobby.others = games_where(act.db,
                             "g.id IN (SELECT id FROM games WHERE finished IS NULL AND ?1 NOT IN"
                             " (one, two) ORDER BY moved DESC LIMIT ?2) ORDER BY g.id",
                             {viewer, most_listed});
  std::stable_partition(lobby.others.begin(), lobby.others.end(),
                        [&lobby](const ClubGame& game) { return lobby.is_live(game); });
  lobby.finished = finished_games(act, viewer, finished_in_lobby);
  for (ClubGame& game :
       games_where(act.db, "finished > 0 ORDER BY finished DESC LIMIT ?", {finished_in_lobby})) {
    if (!game.seat_of(viewer)) lobby.finished.push_back(std::move(game));
  }
  return lobby;
}

std::vector<LadderEntry> ladder_for(Act& act, MemberId viewer) {
  std::map<MemberId, Results> met;
  for (Rows rows = act.db.query(
           "SELECT rival, sum(winner IS ?1), sum(winner IS NULL), sum(winner IS rival) FROM"
           " (SELECT two AS rival, winner FROM games WHERE one = ?1 AND finished > 0 UNION ALL"
           "  SELECT one, winner FROM games WHERE two = ?1 AND finished > 0) GROUP BY rival",
           {viewer});
       rows.next();) {
    const auto rival = rows.take<MemberId>();
    rows >> met[rival];
  }
  std::vector<LadderEntry> ladder;
  for (Rows rows = act.db.query("SELECT " + standing_columns +
                                " FROM members m WHERE home IS NOT NULL"
                                " ORDER BY wins + draws + losses = 0, rating DESC, folded");
       rows.next();) {
    LadderEntry& standing = ladder.emplace_back();
    rows >> standing.person >> standing.rated;
    standing.viewers = met[standing.person.id];
  }
  std::stable_partition(ladder.begin(), ladder.end(),
                        [](const LadderEntry& each) { return !each.is_provisional(); });
  return ladder;
}

model::Score score_between(Act& act, MemberId one, MemberId two) {
  Rows rows = act.db.query(
      "SELECT sum(winner IS ?1), sum(winner IS ?2), sum(winner IS NULL) FROM"
      " (SELECT winner FROM games WHERE one = ?1 AND two = ?2 AND finished > 0 UNION ALL"
      "  SELECT winner FROM games WHERE one = ?2 AND two = ?1 AND finished > 0)",
      {one, two});
  model::Score score;
  if (rows.next()) rows >> score.wins[0] >> score.wins[1] >> score.draws;
  return score;
}

std::vector<ClubGame> finished_games(Act& act, MemberId member, int most) {
  return games_where(act.db,
                     "g.id IN (SELECT id FROM"
                     " (SELECT id, finished FROM games WHERE one = ?1 AND finished > 0 UNION ALL"
                     "  SELECT id, finished FROM games WHERE two = ?1 AND finished > 0"
                     "  ORDER BY finished DESC LIMIT ?2)) ORDER BY +finished DESC",
                     {member, most});
}

std::vector<ClubGame> games_played_by(Act& act, MemberId member, int most_finished) {
  std::vector<ClubGame> games = games_of(act.db, member);
  for (ClubGame& game : finished_games(act, member, most_finished))
    games.push_back(std::move(game));
  return games;
}

void sort_by_wait(std::vector<ClubGame>& games, MemberId member) {
  std::ranges::stable_sort(games, {}, [member](const ClubGame& game) {
    return game.waits_for(member) ? game.moved : Timestamp::max();
  });
}

std::vector<Waiting> waiting_for(Act& act, MemberId member) {
  std::vector<Waiting> waiting;
  std::vector<ClubGame> games = games_of(act.db, member);
  sort_by_wait(games, member);
  for (const ClubGame& game : games) {
    if (!game.waits_for(member) || act.now >= game.last_day().value_or(Timestamp::max())) continue;
    // A clock that is no longer being written down was left running by a kill, and is not charged.
    const bool is_running = game.running_since && act.now - *game.running_since <= longest_charge;
    waiting.push_back({Waiting::Kind::Game, game.opponent_of(member).name,
                       is_running ? game.due() : game.last_day()});
  }
  for (const Challenge& challenge : challenges_of(act, member)) {
    if (challenge.from.id != member)
      waiting.push_back(
          {Waiting::Kind::Challenge, challenge.from.name, challenge.made + challenge_life});
  }
  return waiting;
}

std::vector<RollEntry> roll(Act& act) {
  std::vector<RollEntry> members;
  for (Rows rows = act.db.query("SELECT " + standing_columns +
                                ", seen FROM members m WHERE home IS NOT NULL ORDER BY folded");
       rows.next();) {
    RollEntry& member = members.emplace_back();
    rows >> member.standing.person >> member.standing.rated >> member.seen;
    member.keys = keys_of(act, member.standing.person.id);
  }
  return members;
}

}  // namespace connect4::club
