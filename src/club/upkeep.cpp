#include "club/upkeep.hpp"

#include "club/members.hpp"
#include "club/rows.hpp"
#include "club/timing.hpp"

namespace connect4::club {

Overdue Overdue::in(Act& act, const Snapshot& snapshot) {
  Overdue overdue;
  const auto look_at = [&](const ClubGame& game) {
    if (needs_tending(act, game)) overdue.games.insert(game.id);
    for (const Person& player : game.players) {
      if (player.guest && !game.is_over() && !act.attendance.is_here(player.id))
        overdue.guests.insert(player.id);
    }
  };
  for (const ClubGame& game : snapshot.games) look_at(game);
  if (snapshot.in_view) look_at(*snapshot.in_view);
  for (const Challenge& challenge : snapshot.challenges) {
    if (challenge.declined) overdue.answered.insert(challenge.id);
  }
  return overdue;
}

void Overdue::add_leftovers(Act& act) {
  // Few enough to keep the lock briefly; the next arrival does more.
  for (const GameId id :
       act.db.all<GameId>("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT 50", {act.now}))
    games.insert(id);
  const std::vector<Person> known = people_where(act.db, "guest AND folded IS NOT NULL");
  if (known.empty()) return;
  const std::set<MemberId> here = act.attendance.everyone();
  for (const Person& guest : known) {
    if (!here.contains(guest.id)) guests.insert(guest.id);
  }
}

void Overdue::run(Act& act) const {
  for (const ChallengeId id : answered) act.db.run("DELETE FROM challenges WHERE id = ?", {id});
  for (const MemberId id : guests) {
    for (const Person& guest : people_where(act.db, "id = ? AND folded IS NOT NULL", {id})) {
      if (!act.attendance.is_here(id)) remove_member(act, guest);
    }
  }
  for (const GameId id : games) {
    ClubGame game = game_numbered(act, id);
    tend(act, game);
  }
}

}  // namespace connect4::club
