// What members do with their own name and keys.
#include <thread>

#include "club/merge.hpp"
#include "club/visit.hpp"

namespace connect4::club {

void Visit::require_key() const {
  if (identity_.credential.empty())
    throw Refused("that needs an SSH key, and you came without one");
}

Person Visit::acting_member(Act& act) const {
  if (const std::optional<Person> member = member_with(act, identity_)) return *member;
  Person member = member_numbered(act, me_.id);
  if (!member.guest) throw Refused("this key is no longer " + member.name + "'s");
  return member;
}

void Visit::rename(std::string_view name) {
  require_key();
  act_as_member([name](Act& act, const Person& me) { rename_member(act, me.id, name); });
}

std::vector<MemberKey> Visit::keys() {
  return club_.read([this](Act& act) { return keys_of(act, me_.id); });
}

void Visit::unlink(KeyId key) {
  require_key();
  act_as_member(
      [&](Act& act, const Person& me) { drop_key(act, me.id, key, identity_.credential); });
}

std::string Visit::new_link_code() {
  require_key();
  std::string code;
  act_as_member([&code](Act& act, const Person& me) { code = make_link_code(act, me.id); });
  return code;
}

void Visit::link(std::string_view code) {
  require_key();
  std::optional<MemberId> member;
  outages_.write([&](Act& act) {
    member = spend_link_code(act, code);
    if (member) link_key(act, member_numbered(act, *member), identity_);
  });
  if (!member) {
    // At four guesses a second, one of 10^17 codes is not found in its ten minutes.
    std::this_thread::sleep_for(Duration(250));
    throw Refused("that code is wrong, used or too old; ask for a new one from your other key");
  }
  catch_up();
  club_.attendance().wake(acquaintances());
}

}  // namespace connect4::club
