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

/// For what a guest cannot do.
[[noreturn]] void refuse_without_key();

/// Oldest first.
std::vector<MemberKey> keys_of(Act& act, MemberId member);
void add_key(Act& act, MemberId member, const std::string& credential);
/// Refuses to drop the one that is `in_use`, so that a member always keeps one.
void drop_key(Act& act, MemberId member, KeyId key, const std::string& in_use);

/// "XXXX-XXXX-XXXX". It takes the place of the member's last code.
std::string make_link_code(Act& act, const Person& member);
/// The member whose code this is, if it is still good. It then no longer is.
std::optional<MemberId> spend_link_code(Act& act, std::string_view typed);

/// A kiosk keeps saved games and settings in a home: a folder that is named after a credential.
/// A member's homes are held by their keys, and those of a key that is dropped pass to one that
/// stays. So whatever becomes of the member, the dropped key never gets them back.
struct Homes {
  std::string own;                  ///< Shared by all of a member's keys.
  std::vector<std::string> former;  ///< Those whose files belong in the first.
};

Homes homes_of(Act& act, const std::string& credential);
/// Gives the home that the key has on its own, and notes that the key holds it.
std::string hold_home(Act& act, const std::string& credential);

}  // namespace connect4::club
