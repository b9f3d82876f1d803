#include "club/upkeep.hpp"

#include "club/games.hpp"
#include "club/members.hpp"
#include "club/rows.hpp"

namespace connect4::club {

Chores Chores::in(Act& act, const Affairs& affairs) {
  Chores chores;
  const auto look_at = [&](const Fixture& game) {
    if (needs_tending(act, game)) chores.games.insert(game.id);
    for (const Person& player : game.players) {
      if (player.guest && !game.is_over() && !act.hall.is_here(player.id))
        chores.guests.insert(player.id);
    }
  };
  for (const Fixture& game : affairs.games) look_at(game);
  if (affairs.in_view) look_at(*affairs.in_view);
  for (const Challenge& challenge : affairs.challenges) {
    if (challenge.declined) chores.answered.insert(challenge.id);
  }
  return chores;
}

void Chores::add_leftovers(Act& act) {
  // Few enough to keep the lock briefly; the next arrival does more.
  for (const GameId id :
       act.db.all<GameId>("SELECT id FROM games WHERE due <= ? ORDER BY due LIMIT 50", {act.now}))
    games.insert(id);
  const std::vector<Person> known = people_where(act.db, "guest AND folded IS NOT NULL");
  if (known.empty()) return;
  const std::set<MemberId> here = act.hall.everyone();
  for (const Person& guest : known) {
    if (!here.contains(guest.id)) guests.insert(guest.id);
  }
}

void Chores::run(Act& act) const {
  for (const ChallengeId id : answered) act.db.run("DELETE FROM challenges WHERE id = ?", {id});
  for (const MemberId id : guests) {
    for (const Person& guest : people_where(act.db, "id = ? AND folded IS NOT NULL", {id})) {
      if (!act.hall.is_here(id)) remove_member(act, guest);
    }
  }
  for (const GameId id : games) {
    Fixture game = game_numbered(act.db, id);
    tend(act, game);
  }
}

}  // namespace connect4::club
