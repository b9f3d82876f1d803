#include "club/keys.hpp"

#include <algorithm>
#include <cctype>

#include "link/code.hpp"
#include "text/words.hpp"

namespace connect4::club {
namespace {

/// It is named after the key, unless that one has passed to another key.
std::string own_home(Act& act, const std::string& credential) {
  std::string home = credential;
  while (
      act.db.first<int>("SELECT 1 FROM homes WHERE name = ? AND holder != ?", {home, credential}))
    home += " again";
  return home;
}

}  // namespace

void refuse_without_key() {
  throw Refused("that needs an SSH key, and you came without one");
}

std::vector<MemberKey> keys_of(Act& act, MemberId member) {
  std::vector<MemberKey> keys;
  Rows rows = act.db.query("SELECT id, identity FROM keys WHERE member = ? ORDER BY id", {member});
  while (rows.next()) {
    MemberKey& key = keys.emplace_back();
    rows >> key.id >> key.credential;
  }
  return keys;
}

void add_key(Act& act, MemberId member, const std::string& credential) {
  act.db.run("INSERT INTO keys (identity, member) VALUES (?, ?)", {credential, member});
  act.audience.members.insert(member);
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

std::string hold_home(Act& act, const std::string& credential) {
  std::string home = own_home(act, credential);
  act.db.run("INSERT OR IGNORE INTO homes (name, holder) VALUES (?, ?)", {home, credential});
  return home;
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

}  // namespace connect4::club
