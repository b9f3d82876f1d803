// A member's keys: the SSH keys, or Unix users, by which the club knows them.
#pragma once

#include "club/club.hpp"

namespace connect4::club {

inline constexpr std::chrono::minutes link_life{10};

enum class KeyId : std::int64_t {};

struct MemberKey {
  KeyId id{};
  std::string credential;  ///< "key ssh-ed25519 AAAA..." or "user ann".
};

/// Oldest first.
std::vector<MemberKey> keys_of(Act& act, MemberId member);
void add_key(Act& act, MemberId member, const std::string& credential);
/// Refuses to drop the one that is `in_use`, so that a member always keeps one.
void drop_key(Act& act, MemberId member, KeyId key, const std::string& in_use);

/// "XXXX-XXXX-XXXX". It takes the place of the member's last code.
std::string make_link_code(Act& act, MemberId member);
/// The member whose code this is, if it is still good. It then no longer is.
std::optional<MemberId> spend_link_code(Act& act, std::string_view typed);

/// A kiosk keeps saved games and settings in a folder that is named after a credential.
struct Homes {
  std::string own;                  ///< Shared by all of a member's keys.
  std::vector<std::string> former;  ///< Those that the keys had before they were linked.
};

Homes homes_of(Act& act, const std::string& credential);
/// The home of a key that is no member's. It is named after the key, unless a member who has
/// dropped the key still uses that one.
std::string unused_home(Act& act, std::string credential);

}  // namespace connect4::club
