#include "club/merge.hpp"

#include "club/games.hpp"
#include "club/keys.hpp"
#include "club/recount.hpp"
#include "club/rows.hpp"

namespace connect4::club {
namespace {

/// One person cannot hold two places, and giving one up would hand others its games.
void require_no_shared_tournament(Act& act, const Person& kept, const Person& other) {
  if (act.db.first<int>("SELECT 1 FROM entrants a JOIN entrants b USING (tournament)"
                        " JOIN tournaments t ON t.id = tournament WHERE a.member = ? AND"
                        " b.member = ? AND b.left_after IS NULL AND started AND finished IS NULL",
                        {kept.id, other.id})) {
    throw Refused(kept.name + " and " + other.name + " are in one tournament; " + other.name +
                  " must retire from it first, or wait for its end");
  }
}

}  // namespace

void merge_members(Act& act, const Person& kept, const Person& other) {
  if (kept.id == other.id) throw Refused("those two are one member already");
  if (kept.guest || other.guest) throw Refused("a guest has no key to share");
  require_no_shared_tournament(act, kept, other);
  for (const ClubGame& game : games_of(act.db, other.id)) concern(act, game);
  const bool has_results =
      act.db.first<bool>("SELECT wins + draws + losses > 0 FROM members WHERE id = ?",
                         {other.id}) == true;
  // ?1 is kept and ?2 is the other. What lies between the two is left for remove_member().
  for (const char* sql : {
           "UPDATE keys SET member = ?1 WHERE member = ?2",
           "UPDATE members SET seen = (SELECT max(seen) FROM members WHERE id IN (?1, ?2))"
           " WHERE id = ?1",
           "UPDATE games SET rated = 0, change1 = 0, change2 = 0"
           " WHERE one IN (?1, ?2) AND two IN (?1, ?2)",
           "UPDATE games SET one = ?1, winner = iif(winner = ?2, ?1, winner)"
           " WHERE one = ?2 AND two != ?1",
           "UPDATE games SET two = ?1, winner = iif(winner = ?2, ?1, winner)"
           " WHERE two = ?2 AND one != ?1",
           "UPDATE OR IGNORE entrants SET member = ?1 WHERE member = ?2",
           "UPDATE challenges SET sender = ?1 WHERE sender = ?2 AND receiver IS NOT ?1",
           "UPDATE challenges SET receiver = ?1 WHERE receiver = ?2 AND sender != ?1",
           "UPDATE OR IGNORE mutes SET member = ?1 WHERE member = ?2 AND muted != ?1",
           "UPDATE OR IGNORE mutes SET muted = ?1 WHERE muted = ?2 AND member != ?1",
       }) {
    act.db.run(sql, {kept.id, other.id});
  }
  remove_member(act, other);
  // It stays for the games and tournaments in which the two met.
  act.db.run("UPDATE members SET name = ? WHERE id = ?", {other.name, other.id});
  if (has_results) Recount(act.db).keep(act.db);
  act.audience.members.insert(kept.id);
}

void link_key(Act& act, const Person& member, const Identity& identity) {
  const std::optional<Person> known = member_with(act, identity);
  if (!known) return add_key(act, member.id, identity.credential);
  if (known->id == member.id)
    throw Refused("this key is " + member.name + "'s already; type the code from your other one");
  merge_members(act, member, *known);
}

}  // namespace connect4::club
