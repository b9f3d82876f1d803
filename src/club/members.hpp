// Joining, names and leaving.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

/// Who someone is, as the system vouches.
struct Identity {
  std::string credential;  ///< Empty for a guest.
  std::string usual_name;  ///< Taken without asking, if it is free.

  static Identity of_key(const std::string& key) { return {"key " + key}; }
  static Identity of_this_user();
  static Identity guest() { return {}; }
};

std::optional<Person> member_with(Act& act, const Identity& identity);
/// Whatever the case. The refusal suggests a name that is near.
Person member_named(Act& act, std::string_view name);
/// Refuses one who has been removed.
Person member_numbered(Act& act, MemberId id);

/// Gives the member that this is already, if another of their sessions was quicker.
Person enrol(Act& act, const Identity& identity, std::string_view name);
Person enrol_guest(Act& act);
void note_seen(Act& act, MemberId member);
void rename_member(Act& act, const Person& member, std::string_view typed);
/// Frees the name, drops the challenges, and forfeits the unfinished games, unrated. The finished
/// ones stay, since others' ratings rest on them.
void remove_member(Act& act, const Person& member);

}  // namespace connect4::club
