#include "club/acts.hpp"

#include <pwd.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <span>

#include "club/listings.hpp"
#include "link/link.hpp"
#include "store/values.hpp"
#include "text/text.hpp"

namespace connect4::club {
namespace {

constexpr std::string_view guest_word = "Guest";
constexpr std::string_view former_member = "Former member";

struct Characters {
  char32_t first;
  char32_t last;
};

bool is_among(std::span<const Characters> ranges, char32_t c) {
  return std::ranges::any_of(ranges,
                             [c](Characters range) { return range.first <= c && c <= range.last; });
}

/// Hangul's fillers, and the Braille cell without dots.
constexpr std::u32string_view blank_letters = U"\u115f\u1160\u2800\u3164\uffa0";

/// Unicode's other "default ignorable" characters, but for those that folded() passes over.
constexpr auto invisible = std::to_array<Characters>({{0x034f, 0x034f},
                                                      {0x061c, 0x061c},
                                                      {0x17b4, 0x17b5},
                                                      {0x180b, 0x180f},
                                                      {0x2061, 0x206f},
                                                      {0xfe00, 0xfe0e},
                                                      {0xfff0, 0xfffb},
                                                      {0x1bca0, 0x1bca3},
                                                      {0x1d159, 0x1d159},
                                                      {0x1d173, 0x1d17a},
                                                      {0xe0000, 0xe0fff}});

constexpr auto latin = std::to_array<Characters>(
    {{'A', 'Z'}, {'a', 'z'}, {0xc0, 0xd6}, {0xd8, 0xf6}, {0xf8, 0x2af}, {0x1e00, 0x1eff}});
constexpr auto greek = std::to_array<Characters>({{0x370, 0x3ff}, {0x1f00, 0x1fff}});
constexpr auto cyrillic =
    std::to_array<Characters>({{0x400, 0x52f}, {0x1c80, 0x1c8f}, {0xa640, 0xa69f}});

void require_one_alphabet(std::string_view word) {
  const std::u32string letters = text::decode(word);
  std::vector<std::string> used;
  const auto look_for = [&](const char* name, std::span<const Characters> alphabet) {
    if (std::ranges::any_of(letters, [alphabet](char32_t c) { return is_among(alphabet, c); }))
      used.emplace_back(name);
  };
  look_for("Latin", latin);
  look_for("Greek", greek);
  look_for("Cyrillic", cyrillic);
  if (used.size() > 1) {
    throw Refused("a name cannot mix " + text::join(used, " and ") + " letters in one word, as " +
                  text::quote(word) + " does");
  }
}

/// Whether the program itself uses the name.
bool is_reserved(std::string_view name) {
  const std::string key = folded(name);
  const std::string guest = folded(guest_word);
  return key == "you" || key == "anyone" || key == folded(former_member) ||
         (key.starts_with(guest) && key.find_first_not_of("0123456789", guest.size()) == key.npos);
}

/// A typed name as it will be kept. Refuses one that is too long, shows nothing, or mixes alphabets
/// with letters that look alike.
std::string new_name(std::string_view typed) {
  // Else one of these, added to a member's name, would make another that looks the same.
  std::u32string shown = text::decode(typed);
  std::erase_if(shown, [](char32_t c) { return is_among(invisible, c); });
  std::ranges::replace_if(
      shown, [](char32_t c) { return blank_letters.find(c) != blank_letters.npos; }, U' ');
  std::string name;
  try {
    name = store::read_name(text::encode(shown));
  } catch (const store::BadValue& error) {
    throw Refused(error.what());
  }
  if (text::width(folded(name)) == 0) throw Refused("a name cannot be empty, or show nothing");
  for (const std::string_view word : text::split(name, ' ')) require_one_alphabet(word);
  return name;
}

/// The name as it will be kept, if `member` may have it.
std::string free_name(Act& act, std::string_view typed, MemberId member) {
  std::string name = new_name(typed);
  if (is_reserved(name) || person_where(act.db, "folded = ? AND id != ?", {folded(name), member}))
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

void add_key(Act& act, MemberId member, const std::string& credential) {
  act.db.run("INSERT INTO keys (identity, member) VALUES (?, ?)", {credential, member});
  act.audience.members.insert(member);
}

/// Gives the home that the key has on its own, and notes that the key holds it.
std::string hold_home(Act& act, const std::string& credential) {
  std::string home = own_home(act, credential);
  act.db.run("INSERT OR IGNORE INTO homes (name, holder) VALUES (?, ?)", {home, credential});
  return home;
}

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

Identity Identity::of_this_user() {
  // By name, since the number of a deleted account is soon given to somebody else.
  const passwd* entry = getpwuid(geteuid());
  const std::string login = entry != nullptr ? entry->pw_name : "user" + std::to_string(geteuid());
  return {"user " + login, login};
}

std::optional<Person> member_with(Act& act, const Identity& identity) {
  return person_where(act.db, "id = (SELECT member FROM keys WHERE identity = ?)",
                      {identity.credential});
}

Person member_named(Act& act, std::string_view name) {
  if (const auto found = person_where(act.db, "folded = ?", {folded(name)})) return *found;
  const auto names = text::words_for(people_where(act.db, "folded IS NOT NULL"), &Person::name);
  throw Refused("no member is called " + text::quote(name) + text::suggestion(name, names));
}

Person member_numbered(Act& act, MemberId id) {
  if (id == MemberId{}) throw Refused("choose a name first");
  if (const auto found = person_where(act.db, "id = ? AND folded IS NOT NULL", {id})) return *found;
  throw Refused("that member has left the club");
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

std::string folded(std::string_view name) {
  constexpr std::u32string_view unseen =
      U" \t\u00a0\u00ad\u1680\u202f\u205f\u2060\u3000\ufe0f\ufeff";
  std::u32string kept = text::decode(name);
  std::erase_if(kept, [unseen](char32_t c) {
    return unseen.find(c) != unseen.npos || (c >= 0x2000 && c <= 0x200f);
  });
  return text::caseless(text::encode(kept));
}

std::string own_home(Act& act, const std::string& credential) {
  std::string home = credential;
  while (
      act.db.first<int>("SELECT 1 FROM homes WHERE name = ? AND holder != ?", {home, credential}))
    home += " again";
  return home;
}

void refuse_without_key() {
  throw Refused("that needs an SSH key, and you came without one");
}

static Rows& operator>>(Rows& rows, MemberKey& key) {
  return rows >> key.id >> key.credential;
}

std::vector<MemberKey> keys_of(Act& act, MemberId member) {
  return act.db.all<MemberKey>("SELECT id, identity FROM keys WHERE member = ? ORDER BY id",
                               {member});
}

void drop_key(Act& act, MemberId member, KeyId key, const std::string& in_use) {
  const std::vector<MemberKey> keys = keys_of(act, member);
  const auto found = std::ranges::find(keys, key, &MemberKey::id);
  if (found == keys.end()) throw Refused("you have no key with that number");
  if (found->credential == in_use)
    throw Refused("that is the key that you came with; drop it from one of your others");
  act.db.run("DELETE FROM keys WHERE id = ?", {key});
  hold_home(act, found->credential);
  act.db.run("UPDATE homes SET holder = ? WHERE holder = ?", {in_use, found->credential});
  // Whoever has the key may have asked for a code, to come back with.
  act.db.run("UPDATE members SET link_code = NULL, link_made = NULL WHERE id = ?", {member});
  act.audience.members.insert(member);
}

std::string make_link_code(Act& act, const Person& member) {
  if (member.guest) refuse_without_key();
  std::string code = link::new_code();
  act.db.run("UPDATE members SET link_code = ?, link_made = ? WHERE id = ?",
             {code, act.now, member.id});
  for (char& c : code) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return code;
}

std::optional<MemberId> spend_link_code(Act& act, std::string_view typed) {
  const std::optional<std::string> code = link::read_code(typed);
  if (!code) throw Refused(text::quote(typed) + " is not a code; one looks like K3F9-X2MQ-7B4D");
  return act.db.first<MemberId>(
      "UPDATE members SET link_code = NULL, link_made = NULL"
      " WHERE link_code = ? AND link_made BETWEEN ? AND ? RETURNING id",
      {code, act.now - link_life, act.now + link_life});
}

Homes homes_of(Act& act, const std::string& credential) {
  Homes homes{own_home(act, credential)};
  std::vector<MemberKey> keys = {{.credential = credential}};
  if (Rows member = act.db.query(
          "SELECT m.id, home FROM keys JOIN members m ON m.id = member WHERE identity = ?",
          {credential});
      member.next()) {
    keys = keys_of(act, member.take<MemberId>());
    member >> homes.own;
  }
  for (const MemberKey& key : keys) {
    for (Rows held = act.db.query("SELECT name FROM homes WHERE holder = ? UNION SELECT ?",
                                  {key.credential, own_home(act, key.credential)});
         held.next();)
      homes.former.push_back(held.take<std::string>());
  }
  std::erase(homes.former, homes.own);
  return homes;
}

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
  if (has_results) recount_ladder(act.db);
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
