#include "club/members.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>

#include "club/games.hpp"
#include "club/keys.hpp"
#include "club/names.hpp"
#include "club/rows.hpp"
#include "club/tournaments.hpp"
#include "text/words.hpp"

namespace connect4::club {
namespace {

/// The name as it will be kept, if `member` may have it.
std::string free_name(Act& act, std::string_view typed, MemberId member) {
  std::string name = new_name(typed);
  if (is_reserved(name) ||
      !people_where(act.db, "folded = ? AND id != ?", {folded(name), member}).empty())
    throw Refused("the name " + text::quote(name) + " is taken");
  return name;
}

/// A guest has no home.
Person add_member(Act& act, const std::string& name, const std::optional<std::string>& home) {
  const model::Skill skill;
  act.audience.places.insert(in_lobby);
  return {
      *act.db.first<MemberId>("INSERT INTO members (home, name, folded, guest, rating, deviation)"
                              " VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                              {home, name, folded(name), !home, skill.rating, skill.deviation}),
      name, skill, !home};
}

}  // namespace

Identity Identity::of_this_user() {
  // By name, since the number of a deleted account is soon given to somebody else.
  const passwd* entry = getpwuid(geteuid());
  const std::string login = entry != nullptr ? entry->pw_name : "user" + std::to_string(geteuid());
  return {"user " + login, login};
}

std::optional<Person> member_with(Act& act, const Identity& identity) {
  const std::vector<Person> found = people_where(
      act.db, "id = (SELECT member FROM keys WHERE identity = ?)", {identity.credential});
  return found.empty() ? std::nullopt : std::optional(found.front());
}

Person member_named(Act& act, std::string_view name) {
  const std::vector<Person> found = people_where(act.db, "folded = ?", {folded(name)});
  if (!found.empty()) return found.front();
  std::vector<std::string> names;
  for (const Person& member : people_where(act.db, "folded IS NOT NULL"))
    names.push_back(member.name);
  throw Refused("no member is called " + text::quote(name) + text::suggestion(name, names));
}

Person member_numbered(Act& act, MemberId id) {
  if (id == MemberId{}) throw Refused("choose a name first");
  const std::vector<Person> found = people_where(act.db, "id = ? AND folded IS NOT NULL", {id});
  if (found.empty()) throw Refused("that member has left the club");
  return found.front();
}

Person enrol(Act& act, const Identity& identity, std::string_view name) {
  if (const std::optional<Person> known = member_with(act, identity)) return *known;
  const std::string chosen = free_name(act, name, {});
  Person member = add_member(act, chosen, hold_home(act, identity.credential));
  add_key(act, member.id, identity.credential);
  note_seen(act, member.id);
  return member;
}

Person enrol_guest(Act& act) {
  int number = 1;
  const auto name = [&number] { return std::string(guest_word) + std::to_string(number); };
  while (act.db.first<MemberId>("SELECT id FROM members WHERE folded = ?", {folded(name())}))
    ++number;
  return add_member(act, name(), std::nullopt);
}

void note_seen(Act& act, MemberId member) {
  act.db.run("UPDATE members SET seen = ? WHERE id = ? AND home IS NOT NULL", {act.now, member});
}

void rename_member(Act& act, const Person& member, std::string_view typed) {
  if (member.guest) refuse_without_key();
  const std::string name = free_name(act, typed, member.id);
  act.db.run("UPDATE members SET name = ?, folded = ? WHERE id = ?",
             {name, folded(name), member.id});
  act.audience.places.insert(in_lobby);
  act.audience.members.insert(member.id);
  for (const ClubGame& game : games_of(act.db, member.id)) concern(act, game);
}

void remove_member(Act& act, const Person& member) {
  leave_tournaments(act, member);
  for (ClubGame& game : games_of(act.db, member.id)) abandon(act, game, *game.seat_of(member.id));
  act.db.run("DELETE FROM challenges WHERE sender = ?1 OR receiver = ?1", {member.id});
  act.db.run("DELETE FROM mutes WHERE ?1 IN (member, muted)", {member.id});
  act.db.run("DELETE FROM keys WHERE member = ?", {member.id});
  act.db.run(
      "UPDATE members SET home = NULL, link_code = NULL, link_made = NULL, seen = NULL,"
      " folded = NULL, name = ? WHERE id = ?",
      {member.guest ? guest_word : former_member, member.id});
  act.db.run(
      "DELETE FROM members WHERE id = ?1 AND id NOT IN (SELECT member FROM entrants)"
      " AND NOT EXISTS " +
          games_played,
      {member.id});
  act.audience.members.insert(member.id);
  act.audience.places.insert(in_lobby);
}

}  // namespace connect4::club
