// Two members who turn out to be one person.
#pragma once

#include "club/members.hpp"

namespace connect4::club {

/// Gives `kept` the keys, games and challenges of `other`, who is then no more. The ladder is
/// counted again as if they had always been one, so games between the two count for nothing.
void merge_members(Act& act, const Person& kept, const Person& other);
/// Makes the key one of the member's, and with it the member that it has belonged to, if any.
void link_key(Act& act, const Person& member, const Identity& identity);

}  // namespace connect4::club
